<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="desert_furniture" tilewidth="96" tileheight="100" tilecount="52" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="kind" value="potters_house"/>
  </properties>
  <image width="96" height="100" source="props/potters_house_0.png"/>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="kind" value="buried_dome"/>
  </properties>
  <image width="52" height="36" source="props/buried_dome_0.png"/>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="kind" value="buried_chimney"/>
  </properties>
  <image width="24" height="28" source="props/buried_chimney_0.png"/>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="kind" value="wave_jar"/>
  </properties>
  <image width="30" height="30" source="props/wave_jar_0.png"/>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="kind" value="eared_jar"/>
  </properties>
  <image width="30" height="30" source="props/eared_jar_0.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="kind" value="spotted_jar"/>
  </properties>
  <image width="30" height="30" source="props/spotted_jar_0.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="kind" value="leaf_jar"/>
  </properties>
  <image width="30" height="30" source="props/leaf_jar_0.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="kind" value="wishing_jar"/>
  </properties>
  <image width="30" height="30" source="props/wishing_jar_0.png"/>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="kind" value="pot_stack"/>
  </properties>
  <image width="16" height="28" source="props/pot_stack_0.png"/>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="kind" value="pot_crate"/>
  </properties>
  <image width="16" height="21" source="props/pot_crate_0.png"/>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="kind" value="pot_shelves"/>
  </properties>
  <image width="48" height="48" source="props/pot_shelves_0.png"/>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="kind" value="potters_wheel"/>
  </properties>
  <image width="30" height="30" source="props/potters_wheel_0.png"/>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="kind" value="potting_bench"/>
  </properties>
  <image width="48" height="30" source="props/potting_bench_0.png"/>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="kind" value="cellar_arch"/>
  </properties>
  <image width="40" height="48" source="props/cellar_arch_0.png"/>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="kind" value="cellar_door"/>
  </properties>
  <image width="32" height="44" source="props/cellar_door_0.png"/>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="kind" value="kiln_gate"/>
  </properties>
  <image width="34" height="44" source="props/kiln_gate_0.png"/>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="kind" value="sand_window"/>
  </properties>
  <image width="24" height="30" source="props/sand_window_0.png"/>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="kind" value="bakers_front"/>
  </properties>
  <image width="64" height="66" source="props/bakers_front_0.png"/>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="kind" value="teashop_front"/>
  </properties>
  <image width="64" height="66" source="props/teashop_front_0.png"/>
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="kind" value="whistlers_front"/>
  </properties>
  <image width="64" height="66" source="props/whistlers_front_0.png"/>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="kind" value="great_kiln"/>
  </properties>
  <image width="88" height="84" source="props/great_kiln_0.png"/>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="kind" value="sand_drift"/>
  </properties>
  <image width="52" height="36" source="props/sand_drift_0.png"/>
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="kind" value="sand_trickle"/>
  </properties>
  <image width="40" height="62" source="props/sand_trickle_0.png"/>
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="kind" value="bird_fountain"/>
  </properties>
  <image width="56" height="54" source="props/bird_fountain_0.png"/>
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="kind" value="town_planter"/>
  </properties>
  <image width="24" height="26" source="props/town_planter_0.png"/>
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="kind" value="canyon_gong"/>
  </properties>
  <image width="36" height="38" source="props/canyon_gong_0.png"/>
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="kind" value="stargazers_glass"/>
  </properties>
  <image width="34" height="34" source="props/stargazers_glass_0.png"/>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="kind" value="nomad_stall"/>
  </properties>
  <image width="44" height="42" source="props/nomad_stall_0.png"/>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="kind" value="causeway_bell"/>
  </properties>
  <image width="24" height="36" source="props/causeway_bell_0.png"/>
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="kind" value="upturned_pot"/>
  </properties>
  <image width="16" height="12" source="props/upturned_pot_0.png"/>
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="kind" value="colossus_foot"/>
  </properties>
  <image width="44" height="60" source="props/colossus_foot_0.png"/>
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="kind" value="sunken_mast"/>
  </properties>
  <image width="48" height="80" source="props/sunken_mast_0.png"/>
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="kind" value="canvas_chair"/>
  </properties>
  <image width="22" height="24" source="props/canvas_chair_0.png"/>
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="kind" value="fringed_parasol"/>
  </properties>
  <image width="36" height="40" source="props/fringed_parasol_0.png"/>
 </tile>
 <tile id="34" type="prop">
  <properties>
   <property name="kind" value="pierced_lantern"/>
  </properties>
  <image width="16" height="28" source="props/pierced_lantern_0.png"/>
 </tile>
 <tile id="35" type="prop">
  <properties>
   <property name="kind" value="glazed_cat"/>
  </properties>
  <image width="18" height="21" source="props/glazed_cat_0.png"/>
 </tile>
 <tile id="36" type="prop">
  <properties>
   <property name="kind" value="samovar"/>
  </properties>
  <image width="22" height="28" source="props/samovar_0.png"/>
 </tile>
 <tile id="37" type="prop">
  <properties>
   <property name="kind" value="great_hourglass"/>
  </properties>
  <image width="18" height="28" source="props/great_hourglass_0.png"/>
 </tile>
 <tile id="38" type="prop">
  <properties>
   <property name="kind" value="sun_mosaic"/>
  </properties>
  <image width="32" height="32" source="props/sun_mosaic_0.png"/>
 </tile>
 <tile id="39" type="prop">
  <properties>
   <property name="kind" value="potted_cereus"/>
  </properties>
  <image width="20" height="30" source="props/potted_cereus_0.png"/>
 </tile>
 <tile id="40" type="prop">
  <properties>
   <property name="kind" value="night_cereus"/>
  </properties>
  <image width="32" height="40" source="props/night_cereus_0.png"/>
 </tile>
 <tile id="41" type="prop">
  <properties>
   <property name="kind" value="hawk_kite"/>
  </properties>
  <image width="42" height="68" source="props/hawk_kite_0.png"/>
 </tile>
 <tile id="42" type="prop">
  <properties>
   <property name="kind" value="great_kiln_lit"/>
  </properties>
  <image width="88" height="84" source="props/great_kiln_0.png"/>
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="kind" value="smoking_chimney"/>
  </properties>
  <image width="24" height="28" source="props/buried_chimney_0.png"/>
 </tile>
 <tile id="44" type="prop">
  <properties>
   <property name="kind" value="riddling_cat"/>
  </properties>
  <image width="18" height="21" source="props/glazed_cat_0.png"/>
 </tile>
 <tile id="45" type="prop">
  <properties>
   <property name="kind" value="locked_trunk"/>
  </properties>
  <image width="20" height="22" source="props/treasure_chest_0.png"/>
 </tile>
 <tile id="46" type="prop">
  <properties>
   <property name="kind" value="dozing_chair"/>
  </properties>
  <image width="22" height="24" source="props/canvas_chair_0.png"/>
 </tile>
 <tile id="47" type="prop">
  <properties>
   <property name="kind" value="potter"/>
  </properties>
  <image width="32" height="38" source="props/potter_0.png"/>
 </tile>
 <tile id="48" type="prop">
  <properties>
   <property name="kind" value="potter_real"/>
  </properties>
  <image width="32" height="36" source="props/potter_real_0.png"/>
 </tile>
 <tile id="49" type="prop">
  <properties>
   <property name="kind" value="plate"/>
  </properties>
  <image width="16" height="16" source="props/plate_0.png"/>
 </tile>
 <tile id="50" type="prop">
  <properties>
   <property name="kind" value="stored_crate"/>
  </properties>
  <image width="16" height="21" source="props/pot_crate_0.png"/>
 </tile>
 <tile id="51" type="prop">
  <properties>
   <property name="kind" value="glazed_pier"/>
  </properties>
  <image width="16" height="20" source="props/glazed_pier_0.png"/>
 </tile>
</tileset>
