<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="home_furniture" tilewidth="66" tileheight="54" tilecount="46" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="kind" value="ballast_cask"/>
  </properties>
  <image width="16" height="19" source="props/ballast_cask_0.png"/>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="kind" value="chalk_mark"/>
  </properties>
  <image width="16" height="16" source="props/chalk_mark_0.png"/>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="kind" value="bulkhead_door"/>
  </properties>
  <image width="34" height="48" source="props/bulkhead_door_0.png"/>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="kind" value="wall_lantern"/>
  </properties>
  <image width="12" height="35" source="props/wall_lantern_0.png"/>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="kind" value="porthole"/>
  </properties>
  <image width="20" height="36" source="props/porthole_0.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="kind" value="hung_ring"/>
  </properties>
  <image width="18" height="33" source="props/hung_ring_0.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="kind" value="bathers_lockers"/>
  </properties>
  <image width="58" height="34" source="props/bathers_lockers_0.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="kind" value="lost_property"/>
  </properties>
  <image width="24" height="34" source="props/lost_property_0.png"/>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="kind" value="stroke_chart"/>
  </properties>
  <image width="40" height="38" source="props/stroke_chart_0.png"/>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="kind" value="rules_board"/>
  </properties>
  <image width="28" height="36" source="props/rules_board_0.png"/>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="kind" value="bunting"/>
  </properties>
  <image width="66" height="46" source="props/bunting_0.png"/>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="kind" value="bath_duck"/>
  </properties>
  <image width="16" height="12" source="props/bath_duck_0.png"/>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="kind" value="bell_float"/>
  </properties>
  <image width="16" height="16" source="props/bell_float_0.png"/>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="kind" value="moon_jelly"/>
  </properties>
  <image width="12" height="14" source="props/moon_jelly_0.png"/>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="kind" value="ships_bell"/>
  </properties>
  <image width="34" height="40" source="props/ships_bell_0.png"/>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="kind" value="ships_hammock"/>
  </properties>
  <image width="52" height="26" source="props/ships_hammock_0.png"/>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="kind" value="mast_foot"/>
  </properties>
  <image width="20" height="54" source="props/mast_foot_0.png"/>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="kind" value="rope_coil"/>
  </properties>
  <image width="18" height="11" source="props/rope_coil_0.png"/>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="kind" value="pool_steps"/>
  </properties>
  <image width="16" height="13" source="props/pool_steps_0.png"/>
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="kind" value="towel_rail"/>
  </properties>
  <image width="30" height="22" source="props/towel_rail_0.png"/>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="kind" value="hung_net"/>
  </properties>
  <image width="42" height="42" source="props/hung_net_0.png"/>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="kind" value="gangplank"/>
  </properties>
  <image width="24" height="24" source="props/gangplank_0.png"/>
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="kind" value="lido_sign"/>
  </properties>
  <image width="22" height="34" source="props/lido_sign_0.png"/>
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="kind" value="hen_bed"/>
  </properties>
  <image width="28" height="38" source="props/hen_bed_0.png"/>
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="kind" value="hut_stove"/>
  </properties>
  <image width="24" height="52" source="props/hut_stove_0.png"/>
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="kind" value="hut_dresser"/>
  </properties>
  <image width="34" height="42" source="props/hut_dresser_0.png"/>
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="kind" value="hut_window"/>
  </properties>
  <image width="30" height="38" source="props/hut_window_0.png"/>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="kind" value="bare_nail"/>
  </properties>
  <image width="16" height="39" source="props/bare_nail_0.png"/>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="kind" value="hut_chart"/>
  </properties>
  <image width="28" height="37" source="props/hut_chart_0.png"/>
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="kind" value="wing_chair"/>
  </properties>
  <image width="22" height="26" source="props/wing_chair_0.png"/>
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="kind" value="plaited_rug"/>
  </properties>
  <image width="62" height="34" source="props/plaited_rug_0.png"/>
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="kind" value="bathing_hut"/>
  </properties>
  <image width="36" height="46" source="props/bathing_hut_0.png"/>
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="kind" value="lido_chair"/>
  </properties>
  <image width="28" height="34" source="props/lido_chair_0.png"/>
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="kind" value="goose_nest"/>
  </properties>
  <image width="28" height="14" source="props/goose_nest_0.png"/>
 </tile>
 <tile id="34" type="prop">
  <properties>
   <property name="kind" value="bottle_tree"/>
  </properties>
  <image width="28" height="34" source="props/bottle_tree_0.png"/>
 </tile>
 <tile id="35" type="prop">
  <properties>
   <property name="kind" value="tethered_kite"/>
  </properties>
  <image width="48" height="48" source="props/tethered_kite_0.png"/>
 </tile>
 <tile id="36" type="prop">
  <properties>
   <property name="kind" value="sandcastle"/>
  </properties>
  <image width="26" height="28" source="props/sandcastle_0.png"/>
 </tile>
 <tile id="37" type="prop">
  <properties>
   <property name="kind" value="toadstool_lamp"/>
  </properties>
  <image width="20" height="26" source="props/toadstool_lamp_0.png"/>
 </tile>
 <tile id="38" type="prop">
  <properties>
   <property name="kind" value="fairy_stump"/>
  </properties>
  <image width="20" height="20" source="props/fairy_stump_0.png"/>
 </tile>
 <tile id="39" type="prop">
  <properties>
   <property name="kind" value="bee_skep"/>
  </properties>
  <image width="24" height="28" source="props/bee_skep_0.png"/>
 </tile>
 <tile id="40" type="prop">
  <properties>
   <property name="kind" value="bottled_ship"/>
  </properties>
  <image width="20" height="23" source="props/bottled_ship_0.png"/>
 </tile>
 <tile id="41" type="prop">
  <properties>
   <property name="kind" value="apple_store"/>
  </properties>
  <image width="30" height="30" source="props/apple_store_0.png"/>
 </tile>
 <tile id="42" type="prop">
  <properties>
   <property name="kind" value="spyglass"/>
  </properties>
  <image width="26" height="28" source="props/spyglass_0.png"/>
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="kind" value="conch_post"/>
  </properties>
  <image width="20" height="24" source="props/conch_post_0.png"/>
 </tile>
 <tile id="44" type="prop">
  <properties>
   <property name="kind" value="stick_pail"/>
  </properties>
  <image width="14" height="14" source="props/stick_pail_0.png"/>
 </tile>
 <tile id="45" type="prop">
  <properties>
   <property name="kind" value="flat_stones"/>
  </properties>
  <image width="18" height="12" source="props/skimming_stones_0.png"/>
 </tile>
</tileset>
