<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="jungle_furniture" tilewidth="256" tileheight="204" tilecount="44" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="kind" value="toadstool_house"/>
  </properties>
  <image width="104" height="110" source="props/toadstool_house_0.png"/>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="kind" value="toadstool_door"/>
  </properties>
  <image width="18" height="28" source="props/toadstool_door_0.png"/>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="kind" value="paper_lantern"/>
  </properties>
  <image width="22" height="37" source="props/paper_lantern_0.png"/>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="kind" value="paper_lantern_dark"/>
  </properties>
  <image width="22" height="37" source="props/paper_lantern_dark_0.png"/>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="kind" value="great_lantern"/>
  </properties>
  <image width="68" height="73" source="props/great_lantern_0.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="kind" value="great_lantern_dark"/>
  </properties>
  <image width="68" height="73" source="props/great_lantern_dark_0.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="kind" value="firefly_light"/>
  </properties>
  <image width="8" height="10" source="props/firefly_light_0.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="kind" value="firefly_light_dark"/>
  </properties>
  <image width="8" height="10" source="props/firefly_light_dark_0.png"/>
 </tile>
 <tile id="8">
  <image width="256" height="204" source="props/den_wall_0.png"/>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="kind" value="den_curtain"/>
  </properties>
  <image width="28" height="36" source="props/den_curtain_0.png"/>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="kind" value="den_bed"/>
  </properties>
  <image width="30" height="43" source="props/den_bed_0.png"/>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="kind" value="den_table"/>
  </properties>
  <image width="34" height="32" source="props/den_table_0.png"/>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="kind" value="den_horse"/>
  </properties>
  <image width="30" height="25" source="props/den_horse_0.png"/>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="kind" value="den_boots"/>
  </properties>
  <image width="19" height="14" source="props/den_boots_0.png"/>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="kind" value="den_shelf"/>
  </properties>
  <image width="34" height="41" source="props/den_shelf_0.png"/>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="kind" value="den_rules"/>
  </properties>
  <image width="24" height="31" source="props/den_rules_0.png"/>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="kind" value="den_rug"/>
  </properties>
  <image width="76" height="42" source="props/den_rug_0.png"/>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="kind" value="den_toys"/>
  </properties>
  <image width="26" height="22" source="props/den_toys_0.png"/>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="kind" value="hopscotch"/>
  </properties>
  <image width="24" height="54" source="props/hopscotch_0.png"/>
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="kind" value="moonflower"/>
  </properties>
  <image width="22" height="26" source="props/moonflower_0.png"/>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="kind" value="dew_leaf"/>
  </properties>
  <image width="21" height="24" source="props/dew_leaf_0.png"/>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="kind" value="night_bud"/>
  </properties>
  <image width="21" height="23" source="props/night_bud_0.png"/>
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="kind" value="night_bloom"/>
  </properties>
  <image width="25" height="24" source="props/night_bloom_0.png"/>
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="kind" value="grotto_crystal"/>
  </properties>
  <image width="27" height="31" source="props/grotto_crystal_0.png"/>
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="kind" value="grotto_spire"/>
  </properties>
  <image width="26" height="33" source="props/grotto_spire_0.png"/>
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="kind" value="giant_foot"/>
  </properties>
  <image width="34" height="47" source="props/giant_foot_0.png"/>
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="kind" value="jungle_gong"/>
  </properties>
  <image width="36" height="39" source="props/jungle_gong_0.png"/>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="kind" value="toy_boat"/>
  </properties>
  <image width="32" height="30" source="props/toy_boat_0.png"/>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="kind" value="monkey_speaker"/>
  </properties>
  <image width="22" height="30" source="props/monkey_speaker_0.png"/>
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="kind" value="monkey_treasurer"/>
  </properties>
  <image width="22" height="30" source="props/monkey_treasurer_0.png"/>
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="kind" value="frog_fountain"/>
  </properties>
  <image width="24" height="29" source="props/frog_fountain_0.png"/>
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="kind" value="flower_arch"/>
  </properties>
  <image width="34" height="38" source="props/flower_arch_0.png"/>
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="kind" value="parrot_perch"/>
  </properties>
  <image width="20" height="31" source="props/parrot_perch_0.png"/>
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="kind" value="parrot_post"/>
  </properties>
  <image width="35" height="49" source="props/parrot_post_0.png"/>
 </tile>
 <tile id="34" type="prop">
  <properties>
   <property name="kind" value="old_turtle"/>
  </properties>
  <image width="53" height="34" source="props/old_turtle_0.png"/>
 </tile>
 <tile id="35" type="prop">
  <properties>
   <property name="kind" value="turtle_planter"/>
  </properties>
  <image width="27" height="25" source="props/turtle_planter_0.png"/>
 </tile>
 <tile id="36" type="prop">
  <properties>
   <property name="kind" value="leaf_parasol"/>
  </properties>
  <image width="38" height="41" source="props/leaf_parasol_0.png"/>
 </tile>
 <tile id="37" type="prop">
  <properties>
   <property name="kind" value="moon_lamp"/>
  </properties>
  <image width="20" height="23" source="props/moon_lamp_0.png"/>
 </tile>
 <tile id="38" type="prop">
  <properties>
   <property name="kind" value="rain_gauge"/>
  </properties>
  <image width="16" height="33" source="props/rain_gauge_0.png"/>
 </tile>
 <tile id="39" type="prop">
  <properties>
   <property name="kind" value="lantern_tree"/>
  </properties>
  <image width="46" height="52" source="props/lantern_tree_0.png"/>
 </tile>
 <tile id="40" type="prop">
  <properties>
   <property name="kind" value="lamplighter"/>
  </properties>
  <image width="32" height="32" source="props/lamplighter_0.png"/>
 </tile>
 <tile id="41" type="prop">
  <properties>
   <property name="kind" value="lamplighter_real"/>
  </properties>
  <image width="32" height="32" source="props/lamplighter_real_0.png"/>
 </tile>
 <tile id="42" type="prop">
  <properties>
   <property name="kind" value="mossy_seat"/>
  </properties>
  <image width="42" height="20" source="props/fallen_log_0.png"/>
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="kind" value="skimming_stones"/>
  </properties>
  <image width="14" height="12" source="props/rock_small_0.png"/>
 </tile>
</tileset>
