<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="desert_props" tilewidth="400" tileheight="132" tilecount="94" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="kind" value="saguaro"/>
  </properties>
  <image width="34" height="56" source="props/saguaro_0.png"/>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="kind" value="saguaro"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="34" height="56" source="props/saguaro_1.png"/>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="kind" value="saguaro"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="34" height="56" source="props/saguaro_2.png"/>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="kind" value="saguaro"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="34" height="56" source="props/saguaro_3.png"/>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="kind" value="prickly_pear"/>
  </properties>
  <image width="32" height="30" source="props/prickly_pear_0.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="kind" value="prickly_pear"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="32" height="30" source="props/prickly_pear_1.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="kind" value="barrel_cactus"/>
  </properties>
  <image width="22" height="20" source="props/barrel_cactus_0.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="kind" value="barrel_cactus"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="22" height="20" source="props/barrel_cactus_1.png"/>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="kind" value="barrel_cactus"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="22" height="20" source="props/barrel_cactus_2.png"/>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="kind" value="agave"/>
  </properties>
  <image width="32" height="24" source="props/agave_0.png"/>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="kind" value="agave"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="32" height="24" source="props/agave_1.png"/>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="kind" value="dry_shrub"/>
  </properties>
  <image width="24" height="18" source="props/dry_shrub_0.png"/>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="kind" value="dry_shrub"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="24" height="18" source="props/dry_shrub_1.png"/>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="kind" value="dry_shrub"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="24" height="18" source="props/dry_shrub_2.png"/>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="kind" value="sagebrush"/>
  </properties>
  <image width="28" height="22" source="props/sagebrush_0.png"/>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="kind" value="sagebrush"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="28" height="22" source="props/sagebrush_1.png"/>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="kind" value="sagebrush"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="28" height="22" source="props/sagebrush_2.png"/>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="kind" value="dune_grass"/>
  </properties>
  <image width="20" height="14" source="props/dune_grass_0.png"/>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="kind" value="dune_grass"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="20" height="14" source="props/dune_grass_1.png"/>
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="kind" value="dune_grass"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="20" height="14" source="props/dune_grass_2.png"/>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="kind" value="desert_bloom"/>
  </properties>
  <image width="18" height="12" source="props/desert_bloom_0.png"/>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="kind" value="desert_bloom"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="18" height="12" source="props/desert_bloom_1.png"/>
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="kind" value="date_palm"/>
  </properties>
  <image width="64" height="80" source="props/date_palm_0.png"/>
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="kind" value="date_palm"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="64" height="80" source="props/date_palm_1.png"/>
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="kind" value="date_palm"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="64" height="80" source="props/date_palm_2.png"/>
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="kind" value="dead_tree"/>
  </properties>
  <image width="48" height="52" source="props/dead_tree_0.png"/>
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="kind" value="dead_tree"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="48" height="52" source="props/dead_tree_1.png"/>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="kind" value="acacia"/>
  </properties>
  <image width="76" height="58" source="props/acacia_0.png"/>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="kind" value="acacia"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="76" height="58" source="props/acacia_1.png"/>
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="kind" value="sandstone_small"/>
  </properties>
  <image width="14" height="12" source="props/sandstone_small_0.png"/>
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="kind" value="sandstone_small"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="14" height="12" source="props/sandstone_small_1.png"/>
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="kind" value="sandstone_small"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="14" height="12" source="props/sandstone_small_2.png"/>
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="kind" value="sandstone_large"/>
  </properties>
  <image width="26" height="20" source="props/sandstone_large_0.png"/>
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="kind" value="sandstone_large"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="26" height="20" source="props/sandstone_large_1.png"/>
 </tile>
 <tile id="34" type="prop">
  <properties>
   <property name="kind" value="sandstone_crag"/>
  </properties>
  <image width="44" height="40" source="props/sandstone_crag_0.png"/>
 </tile>
 <tile id="35" type="prop">
  <properties>
   <property name="kind" value="sandstone_crag"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="44" height="40" source="props/sandstone_crag_1.png"/>
 </tile>
 <tile id="36" type="prop">
  <properties>
   <property name="kind" value="hoodoo"/>
  </properties>
  <image width="40" height="72" source="props/hoodoo_0.png"/>
 </tile>
 <tile id="37" type="prop">
  <properties>
   <property name="kind" value="hoodoo"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="40" height="72" source="props/hoodoo_1.png"/>
 </tile>
 <tile id="38" type="prop">
  <properties>
   <property name="kind" value="hoodoo"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="40" height="72" source="props/hoodoo_2.png"/>
 </tile>
 <tile id="39" type="prop">
  <properties>
   <property name="kind" value="butte"/>
  </properties>
  <image width="112" height="96" source="props/butte_0.png"/>
 </tile>
 <tile id="40" type="prop">
  <properties>
   <property name="kind" value="butte"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="112" height="96" source="props/butte_1.png"/>
 </tile>
 <tile id="41" type="prop">
  <properties>
   <property name="kind" value="copper_rock"/>
  </properties>
  <image width="28" height="24" source="props/copper_rock_0.png"/>
 </tile>
 <tile id="42" type="prop">
  <properties>
   <property name="kind" value="copper_rock"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="28" height="24" source="props/copper_rock_1.png"/>
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="kind" value="rockfall"/>
  </properties>
  <image width="60" height="36" source="props/rockfall_0.png"/>
 </tile>
 <tile id="44" type="prop">
  <properties>
   <property name="kind" value="dry_bones"/>
  </properties>
  <image width="32" height="20" source="props/dry_bones_0.png"/>
 </tile>
 <tile id="45" type="prop">
  <properties>
   <property name="kind" value="dry_bones"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="32" height="20" source="props/dry_bones_1.png"/>
 </tile>
 <tile id="46" type="prop">
  <properties>
   <property name="kind" value="dune"/>
  </properties>
  <image width="160" height="72" source="props/dune_0.png"/>
 </tile>
 <tile id="47" type="prop">
  <properties>
   <property name="kind" value="dune"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="160" height="72" source="props/dune_1.png"/>
 </tile>
 <tile id="48" type="prop">
  <properties>
   <property name="kind" value="dune"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="160" height="72" source="props/dune_2.png"/>
 </tile>
 <tile id="49" type="prop">
  <properties>
   <property name="kind" value="dune"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="160" height="72" source="props/dune_3.png"/>
 </tile>
 <tile id="50" type="prop">
  <properties>
   <property name="kind" value="dune"/>
   <property name="variant" type="int" value="4"/>
  </properties>
  <image width="160" height="72" source="props/dune_4.png"/>
 </tile>
 <tile id="51" type="prop">
  <properties>
   <property name="kind" value="sandstone_wall"/>
  </properties>
  <image width="34" height="28" source="props/sandstone_wall_0.png"/>
 </tile>
 <tile id="52" type="prop">
  <properties>
   <property name="kind" value="sandstone_wall"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="34" height="28" source="props/sandstone_wall_1.png"/>
 </tile>
 <tile id="53" type="prop">
  <properties>
   <property name="kind" value="sandstone_wall"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="34" height="28" source="props/sandstone_wall_2.png"/>
 </tile>
 <tile id="54" type="prop">
  <properties>
   <property name="kind" value="sandstone_wall"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="34" height="28" source="props/sandstone_wall_3.png"/>
 </tile>
 <tile id="55" type="prop">
  <properties>
   <property name="kind" value="sandstone_wall"/>
   <property name="variant" type="int" value="4"/>
  </properties>
  <image width="34" height="28" source="props/sandstone_wall_4.png"/>
 </tile>
 <tile id="56" type="prop">
  <properties>
   <property name="kind" value="sandstone_wall_side"/>
  </properties>
  <image width="10" height="36" source="props/sandstone_wall_side_0.png"/>
 </tile>
 <tile id="57" type="prop">
  <properties>
   <property name="kind" value="sandstone_pillar"/>
  </properties>
  <image width="22" height="56" source="props/sandstone_pillar_0.png"/>
 </tile>
 <tile id="58" type="prop">
  <properties>
   <property name="kind" value="sandstone_pillar"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="22" height="56" source="props/sandstone_pillar_1.png"/>
 </tile>
 <tile id="59" type="prop">
  <properties>
   <property name="kind" value="sandstone_pillar"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="22" height="56" source="props/sandstone_pillar_2.png"/>
 </tile>
 <tile id="60" type="prop">
  <properties>
   <property name="kind" value="sandstone_blocks"/>
  </properties>
  <image width="28" height="20" source="props/sandstone_blocks_0.png"/>
 </tile>
 <tile id="61" type="prop">
  <properties>
   <property name="kind" value="sandstone_blocks"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="28" height="20" source="props/sandstone_blocks_1.png"/>
 </tile>
 <tile id="62" type="prop">
  <properties>
   <property name="kind" value="sandstone_arch"/>
  </properties>
  <image width="76" height="72" source="props/sandstone_arch_0.png"/>
 </tile>
 <tile id="63" type="prop">
  <properties>
   <property name="kind" value="obelisk"/>
  </properties>
  <image width="24" height="68" source="props/obelisk_0.png"/>
 </tile>
 <tile id="64" type="prop">
  <properties>
   <property name="kind" value="obelisk"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="24" height="68" source="props/obelisk_1.png"/>
 </tile>
 <tile id="65" type="prop">
  <properties>
   <property name="kind" value="clay_pot"/>
  </properties>
  <image width="14" height="16" source="props/clay_pot_0.png"/>
 </tile>
 <tile id="66" type="prop">
  <properties>
   <property name="kind" value="clay_pot"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="14" height="16" source="props/clay_pot_1.png"/>
 </tile>
 <tile id="67" type="prop">
  <properties>
   <property name="kind" value="clay_pot"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="14" height="16" source="props/clay_pot_2.png"/>
 </tile>
 <tile id="68" type="prop">
  <properties>
   <property name="kind" value="colossus_head"/>
  </properties>
  <image width="116" height="100" source="props/colossus_head_0.png"/>
 </tile>
 <tile id="69" type="prop">
  <properties>
   <property name="kind" value="colossus_hand"/>
  </properties>
  <image width="60" height="72" source="props/colossus_hand_0.png"/>
 </tile>
 <tile id="70" type="prop">
  <properties>
   <property name="kind" value="stone_cat"/>
  </properties>
  <image width="22" height="36" source="props/stone_cat_0.png"/>
 </tile>
 <tile id="71" type="prop">
  <properties>
   <property name="kind" value="armillary"/>
  </properties>
  <image width="56" height="68" source="props/armillary_0.png"/>
 </tile>
 <tile id="72" type="prop">
  <properties>
   <property name="kind" value="nomad_tent"/>
  </properties>
  <image width="100" height="60" source="props/nomad_tent_0.png"/>
 </tile>
 <tile id="73" type="prop">
  <properties>
   <property name="kind" value="nomad_tent"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="100" height="60" source="props/nomad_tent_1.png"/>
 </tile>
 <tile id="74" type="prop">
  <properties>
   <property name="kind" value="nomad_rug"/>
  </properties>
  <image width="40" height="22" source="props/nomad_rug_0.png"/>
 </tile>
 <tile id="75" type="prop">
  <properties>
   <property name="kind" value="nomad_rug"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="40" height="22" source="props/nomad_rug_1.png"/>
 </tile>
 <tile id="76" type="prop">
  <properties>
   <property name="kind" value="desert_well"/>
  </properties>
  <image width="40" height="46" source="props/desert_well_0.png"/>
 </tile>
 <tile id="77" type="prop">
  <properties>
   <property name="kind" value="sled_post"/>
  </properties>
  <image width="48" height="60" source="props/sled_post_0.png"/>
 </tile>
 <tile id="78" type="prop">
  <properties>
   <property name="kind" value="tide_post"/>
  </properties>
  <image width="26" height="32" source="props/tide_post_0.png"/>
 </tile>
 <tile id="79" type="prop">
  <properties>
   <property name="kind" value="moon_stone"/>
  </properties>
  <image width="24" height="32" source="props/moon_stone_0.png"/>
 </tile>
 <tile id="80" type="prop">
  <properties>
   <property name="kind" value="moon_lever"/>
  </properties>
  <image width="24" height="28" source="props/moon_lever_0.png"/>
 </tile>
 <tile id="81" type="prop">
  <properties>
   <property name="kind" value="moon_reflection"/>
  </properties>
  <image width="16" height="16" source="props/moon_reflection_0.png"/>
 </tile>
 <tile id="82" type="prop">
  <properties>
   <property name="kind" value="maze_door"/>
  </properties>
  <image width="88" height="72" source="props/maze_door_0.png"/>
 </tile>
 <tile id="83" type="prop">
  <properties>
   <property name="kind" value="maze_arch"/>
  </properties>
  <image width="88" height="72" source="props/maze_arch_0.png"/>
 </tile>
 <tile id="84" type="prop">
  <properties>
   <property name="kind" value="pedestal"/>
  </properties>
  <image width="16" height="32" source="props/pedestal_0.png"/>
 </tile>
 <tile id="85" type="prop">
  <properties>
   <property name="kind" value="ladder"/>
  </properties>
  <image width="16" height="40" source="props/ladder_0.png"/>
 </tile>
 <tile id="86" type="prop">
  <properties>
   <property name="kind" value="moon_brazier"/>
  </properties>
  <image width="18" height="34" source="props/moon_brazier_0.png"/>
 </tile>
 <tile id="87" type="prop">
  <properties>
   <property name="kind" value="maze_front"/>
  </properties>
  <image width="24" height="42" source="props/maze_front_0.png"/>
 </tile>
 <tile id="88" type="prop">
  <properties>
   <property name="kind" value="maze_front"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="24" height="42" source="props/maze_front_1.png"/>
 </tile>
 <tile id="89" type="prop">
  <properties>
   <property name="kind" value="maze_front"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="24" height="42" source="props/maze_front_2.png"/>
 </tile>
 <tile id="90" type="prop">
  <properties>
   <property name="kind" value="maze_side"/>
  </properties>
  <image width="10" height="42" source="props/maze_side_0.png"/>
 </tile>
 <tile id="91" type="prop">
  <properties>
   <property name="kind" value="maze_back"/>
  </properties>
  <image width="24" height="20" source="props/maze_back_0.png"/>
 </tile>
 <tile id="92" type="prop">
  <properties>
   <property name="kind" value="maze_tower"/>
  </properties>
  <image width="34" height="80" source="props/maze_tower_0.png"/>
 </tile>
 <tile id="93" type="prop">
  <properties>
   <property name="kind" value="high_dune"/>
  </properties>
  <image width="400" height="132" source="props/high_dune_0.png"/>
 </tile>
</tileset>
