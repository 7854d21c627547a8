<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="124" tileheight="152" tilecount="130" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="kind" value="oak"/>
  </properties>
  <image width="66" height="74" source="props/oak_0.png"/>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="kind" value="oak"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="66" height="74" source="props/oak_1.png"/>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="kind" value="oak"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="66" height="74" source="props/oak_2.png"/>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="kind" value="oak"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="66" height="74" source="props/oak_3.png"/>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="kind" value="maple"/>
  </properties>
  <image width="56" height="68" source="props/maple_0.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="kind" value="maple"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="56" height="68" source="props/maple_1.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="kind" value="birch"/>
  </properties>
  <image width="44" height="72" source="props/birch_0.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="kind" value="birch"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="44" height="72" source="props/birch_1.png"/>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="kind" value="pine"/>
  </properties>
  <image width="46" height="74" source="props/pine_0.png"/>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="kind" value="pine"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="46" height="74" source="props/pine_1.png"/>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="kind" value="pine"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="46" height="74" source="props/pine_2.png"/>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="kind" value="palm"/>
  </properties>
  <image width="76" height="72" source="props/palm_0.png"/>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="kind" value="palm"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="76" height="72" source="props/palm_1.png"/>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="kind" value="palm"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="76" height="72" source="props/palm_2.png"/>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="kind" value="palm"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="76" height="72" source="props/palm_3.png"/>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="kind" value="apple_tree"/>
  </properties>
  <image width="52" height="60" source="props/apple_tree_0.png"/>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="kind" value="apple_tree"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="52" height="60" source="props/apple_tree_1.png"/>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="kind" value="berry_bush"/>
  </properties>
  <image width="32" height="26" source="props/berry_bush_0.png"/>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="kind" value="berry_bush"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="32" height="26" source="props/berry_bush_1.png"/>
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="kind" value="flax"/>
  </properties>
  <image width="22" height="26" source="props/flax_0.png"/>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="kind" value="flax"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="22" height="26" source="props/flax_1.png"/>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="kind" value="herb"/>
  </properties>
  <image width="16" height="14" source="props/herb_0.png"/>
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="kind" value="clay_bank"/>
  </properties>
  <image width="26" height="16" source="props/clay_bank_0.png"/>
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="kind" value="mussel_rock"/>
  </properties>
  <image width="24" height="16" source="props/mussel_rock_0.png"/>
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="kind" value="mussel_rock"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="24" height="16" source="props/mussel_rock_1.png"/>
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="kind" value="boulder"/>
  </properties>
  <image width="28" height="22" source="props/boulder_0.png"/>
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="kind" value="boulder"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="28" height="22" source="props/boulder_1.png"/>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="kind" value="spring"/>
  </properties>
  <image width="36" height="30" source="props/spring_0.png"/>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="kind" value="campfire"/>
  </properties>
  <image width="22" height="26" source="props/campfire_0.png"/>
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="kind" value="storage_chest"/>
  </properties>
  <image width="18" height="18" source="props/storage_chest_0.png"/>
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="kind" value="old_man"/>
  </properties>
  <image width="28" height="28" source="props/old_man_0.png"/>
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="kind" value="story_chest"/>
  </properties>
  <image width="26" height="26" source="props/story_chest_0.png"/>
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="kind" value="hut"/>
  </properties>
  <image width="72" height="66" source="props/hut_0.png"/>
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="kind" value="washing_line"/>
  </properties>
  <image width="46" height="30" source="props/washing_line_0.png"/>
 </tile>
 <tile id="34" type="prop">
  <properties>
   <property name="kind" value="wreck"/>
  </properties>
  <image width="124" height="100" source="props/wreck_0.png"/>
 </tile>
 <tile id="35" type="prop">
  <properties>
   <property name="kind" value="great_oak"/>
  </properties>
  <image width="124" height="124" source="props/great_oak_0.png"/>
 </tile>
 <tile id="36" type="prop">
  <properties>
   <property name="kind" value="whale_ribs"/>
  </properties>
  <image width="80" height="46" source="props/whale_ribs_0.png"/>
 </tile>
 <tile id="37" type="prop">
  <properties>
   <property name="kind" value="column"/>
  </properties>
  <image width="20" height="50" source="props/column_0.png"/>
 </tile>
 <tile id="38" type="prop">
  <properties>
   <property name="kind" value="column"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="20" height="50" source="props/column_1.png"/>
 </tile>
 <tile id="39" type="prop">
  <properties>
   <property name="kind" value="column"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="20" height="50" source="props/column_2.png"/>
 </tile>
 <tile id="40" type="prop">
  <properties>
   <property name="kind" value="column_broken"/>
  </properties>
  <image width="20" height="32" source="props/column_broken_0.png"/>
 </tile>
 <tile id="41" type="prop">
  <properties>
   <property name="kind" value="column_broken"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="20" height="32" source="props/column_broken_1.png"/>
 </tile>
 <tile id="42" type="prop">
  <properties>
   <property name="kind" value="music_stone"/>
  </properties>
  <image width="20" height="17" source="props/music_stone_0.png"/>
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="kind" value="cairn"/>
  </properties>
  <image width="32" height="46" source="props/cairn_0.png"/>
 </tile>
 <tile id="44" type="prop">
  <properties>
   <property name="kind" value="bridge_post"/>
  </properties>
  <image width="16" height="20" source="props/bridge_post_0.png"/>
 </tile>
 <tile id="45" type="prop">
  <properties>
   <property name="kind" value="signpost"/>
  </properties>
  <image width="20" height="18" source="props/signpost_0.png"/>
 </tile>
 <tile id="46" type="prop">
  <properties>
   <property name="kind" value="rock_small"/>
  </properties>
  <image width="14" height="12" source="props/rock_small_0.png"/>
 </tile>
 <tile id="47" type="prop">
  <properties>
   <property name="kind" value="rock_small"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="14" height="12" source="props/rock_small_1.png"/>
 </tile>
 <tile id="48" type="prop">
  <properties>
   <property name="kind" value="rock_small"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="14" height="12" source="props/rock_small_2.png"/>
 </tile>
 <tile id="49" type="prop">
  <properties>
   <property name="kind" value="rock_large"/>
  </properties>
  <image width="26" height="20" source="props/rock_large_0.png"/>
 </tile>
 <tile id="50" type="prop">
  <properties>
   <property name="kind" value="rock_large"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="26" height="20" source="props/rock_large_1.png"/>
 </tile>
 <tile id="51" type="prop">
  <properties>
   <property name="kind" value="rock_large"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="26" height="20" source="props/rock_large_2.png"/>
 </tile>
 <tile id="52" type="prop">
  <properties>
   <property name="kind" value="crag"/>
  </properties>
  <image width="44" height="40" source="props/crag_0.png"/>
 </tile>
 <tile id="53" type="prop">
  <properties>
   <property name="kind" value="crag"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="44" height="40" source="props/crag_1.png"/>
 </tile>
 <tile id="54" type="prop">
  <properties>
   <property name="kind" value="sea_stack"/>
  </properties>
  <image width="36" height="48" source="props/sea_stack_0.png"/>
 </tile>
 <tile id="55" type="prop">
  <properties>
   <property name="kind" value="sea_stack"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="36" height="48" source="props/sea_stack_1.png"/>
 </tile>
 <tile id="56" type="prop">
  <properties>
   <property name="kind" value="fallen_log"/>
  </properties>
  <image width="42" height="20" source="props/fallen_log_0.png"/>
 </tile>
 <tile id="57" type="prop">
  <properties>
   <property name="kind" value="bush"/>
  </properties>
  <image width="32" height="26" source="props/bush_0.png"/>
 </tile>
 <tile id="58" type="prop">
  <properties>
   <property name="kind" value="bush"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="32" height="26" source="props/bush_1.png"/>
 </tile>
 <tile id="59" type="prop">
  <properties>
   <property name="kind" value="bush"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="32" height="26" source="props/bush_2.png"/>
 </tile>
 <tile id="60" type="prop">
  <properties>
   <property name="kind" value="fern"/>
  </properties>
  <image width="26" height="18" source="props/fern_0.png"/>
 </tile>
 <tile id="61" type="prop">
  <properties>
   <property name="kind" value="fern"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="26" height="18" source="props/fern_1.png"/>
 </tile>
 <tile id="62" type="prop">
  <properties>
   <property name="kind" value="tall_grass"/>
  </properties>
  <image width="18" height="16" source="props/tall_grass_0.png"/>
 </tile>
 <tile id="63" type="prop">
  <properties>
   <property name="kind" value="tall_grass"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="18" height="16" source="props/tall_grass_1.png"/>
 </tile>
 <tile id="64" type="prop">
  <properties>
   <property name="kind" value="tall_grass"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="18" height="16" source="props/tall_grass_2.png"/>
 </tile>
 <tile id="65" type="prop">
  <properties>
   <property name="kind" value="flowers"/>
  </properties>
  <image width="18" height="16" source="props/flowers_0.png"/>
 </tile>
 <tile id="66" type="prop">
  <properties>
   <property name="kind" value="flowers"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="18" height="16" source="props/flowers_1.png"/>
 </tile>
 <tile id="67" type="prop">
  <properties>
   <property name="kind" value="flowers"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="18" height="16" source="props/flowers_2.png"/>
 </tile>
 <tile id="68" type="prop">
  <properties>
   <property name="kind" value="flowers"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="18" height="16" source="props/flowers_3.png"/>
 </tile>
 <tile id="69" type="prop">
  <properties>
   <property name="kind" value="flowers"/>
   <property name="variant" type="int" value="4"/>
  </properties>
  <image width="18" height="16" source="props/flowers_4.png"/>
 </tile>
 <tile id="70" type="prop">
  <properties>
   <property name="kind" value="reeds"/>
  </properties>
  <image width="18" height="28" source="props/reeds_0.png"/>
 </tile>
 <tile id="71" type="prop">
  <properties>
   <property name="kind" value="reeds"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="18" height="28" source="props/reeds_1.png"/>
 </tile>
 <tile id="72" type="prop">
  <properties>
   <property name="kind" value="lily_pad"/>
  </properties>
  <image width="18" height="14" source="props/lily_pad_0.png"/>
 </tile>
 <tile id="73" type="prop">
  <properties>
   <property name="kind" value="lily_pad"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="18" height="14" source="props/lily_pad_1.png"/>
 </tile>
 <tile id="74" type="prop">
  <properties>
   <property name="kind" value="lily_pad"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="18" height="14" source="props/lily_pad_2.png"/>
 </tile>
 <tile id="75" type="prop">
  <properties>
   <property name="kind" value="seaweed"/>
  </properties>
  <image width="20" height="12" source="props/seaweed_0.png"/>
 </tile>
 <tile id="76" type="prop">
  <properties>
   <property name="kind" value="seaweed"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="20" height="12" source="props/seaweed_1.png"/>
 </tile>
 <tile id="77" type="prop">
  <properties>
   <property name="kind" value="starfish"/>
  </properties>
  <image width="12" height="10" source="props/starfish_0.png"/>
 </tile>
 <tile id="78" type="prop">
  <properties>
   <property name="kind" value="starfish"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="12" height="10" source="props/starfish_1.png"/>
 </tile>
 <tile id="79" type="prop">
  <properties>
   <property name="kind" value="wreck_plank"/>
  </properties>
  <image width="24" height="16" source="props/wreck_plank_0.png"/>
 </tile>
 <tile id="80" type="prop">
  <properties>
   <property name="kind" value="wreck_plank"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="24" height="16" source="props/wreck_plank_1.png"/>
 </tile>
 <tile id="81" type="prop">
  <properties>
   <property name="kind" value="wreck_plank"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="24" height="16" source="props/wreck_plank_2.png"/>
 </tile>
 <tile id="82" type="prop">
  <properties>
   <property name="kind" value="driftwood"/>
  </properties>
  <image width="30" height="14" source="props/driftwood_0.png"/>
 </tile>
 <tile id="83" type="prop">
  <properties>
   <property name="kind" value="driftwood"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="30" height="14" source="props/driftwood_1.png"/>
 </tile>
 <tile id="84" type="prop">
  <properties>
   <property name="kind" value="barrel"/>
  </properties>
  <image width="18" height="16" source="props/barrel_0.png"/>
 </tile>
 <tile id="85" type="prop">
  <properties>
   <property name="kind" value="barrel"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="18" height="16" source="props/barrel_1.png"/>
 </tile>
 <tile id="86" type="prop">
  <properties>
   <property name="kind" value="crate"/>
  </properties>
  <image width="16" height="16" source="props/crate_0.png"/>
 </tile>
 <tile id="87" type="prop">
  <properties>
   <property name="kind" value="anchor"/>
  </properties>
  <image width="18" height="20" source="props/anchor_0.png"/>
 </tile>
 <tile id="88" type="prop">
  <properties>
   <property name="kind" value="fence"/>
  </properties>
  <image width="16" height="15" source="props/fence_0.png"/>
 </tile>
 <tile id="89" type="prop">
  <properties>
   <property name="kind" value="fence_side"/>
  </properties>
  <image width="8" height="28" source="props/fence_side_0.png"/>
 </tile>
 <tile id="90" type="prop">
  <properties>
   <property name="kind" value="hay_bale"/>
  </properties>
  <image width="22" height="18" source="props/hay_bale_0.png"/>
 </tile>
 <tile id="91" type="prop">
  <properties>
   <property name="kind" value="puzzle_chest"/>
  </properties>
  <image width="22" height="22" source="props/puzzle_chest_0.png"/>
 </tile>
 <tile id="92" type="prop">
  <properties>
   <property name="kind" value="note"/>
  </properties>
  <image width="24" height="28" source="props/note_0.png"/>
 </tile>
 <tile id="93" type="prop">
  <properties>
   <property name="kind" value="treasure_chest"/>
  </properties>
  <image width="20" height="22" source="props/treasure_chest_0.png"/>
 </tile>
 <tile id="94" type="prop">
  <properties>
   <property name="kind" value="tablet"/>
  </properties>
  <image width="24" height="21" source="props/tablet_0.png"/>
 </tile>
 <tile id="95" type="prop">
  <properties>
   <property name="kind" value="boat"/>
  </properties>
  <image width="56" height="58" source="props/boat_0.png"/>
 </tile>
 <tile id="96" type="prop">
  <properties>
   <property name="kind" value="dock_post"/>
  </properties>
  <image width="10" height="18" source="props/dock_post_0.png"/>
 </tile>
 <tile id="97" type="prop">
  <properties>
   <property name="kind" value="bridge_gap"/>
  </properties>
  <image width="64" height="48" source="props/bridge_gap_0.png"/>
 </tile>
 <tile id="98" type="prop">
  <properties>
   <property name="kind" value="milk_churn"/>
  </properties>
  <image width="14" height="19" source="props/milk_churn_0.png"/>
 </tile>
 <tile id="99" type="prop">
  <properties>
   <property name="kind" value="column"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="20" height="50" source="props/column_3.png"/>
 </tile>
 <tile id="100" type="prop">
  <properties>
   <property name="kind" value="column"/>
   <property name="variant" type="int" value="4"/>
  </properties>
  <image width="20" height="50" source="props/column_4.png"/>
 </tile>
 <tile id="101" type="prop">
  <properties>
   <property name="kind" value="music_stone"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="20" height="17" source="props/music_stone_1.png"/>
 </tile>
 <tile id="102" type="prop">
  <properties>
   <property name="kind" value="music_stone"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="20" height="17" source="props/music_stone_2.png"/>
 </tile>
 <tile id="103" type="prop">
  <properties>
   <property name="kind" value="music_stone"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="20" height="17" source="props/music_stone_3.png"/>
 </tile>
 <tile id="104" type="prop">
  <properties>
   <property name="kind" value="music_stone"/>
   <property name="variant" type="int" value="4"/>
  </properties>
  <image width="20" height="17" source="props/music_stone_4.png"/>
 </tile>
 <tile id="105" type="prop">
  <properties>
   <property name="kind" value="sea_crag"/>
  </properties>
  <image width="64" height="68" source="props/sea_crag_0.png"/>
 </tile>
 <tile id="106" type="prop">
  <properties>
   <property name="kind" value="sea_crag"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="64" height="68" source="props/sea_crag_1.png"/>
 </tile>
 <tile id="107" type="prop">
  <properties>
   <property name="kind" value="sea_crag"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="64" height="68" source="props/sea_crag_2.png"/>
 </tile>
 <tile id="108" type="prop">
  <properties>
   <property name="kind" value="sea_crag"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="64" height="68" source="props/sea_crag_3.png"/>
 </tile>
 <tile id="109" type="prop">
  <properties>
   <property name="kind" value="sea_skerry"/>
  </properties>
  <image width="34" height="28" source="props/sea_skerry_0.png"/>
 </tile>
 <tile id="110" type="prop">
  <properties>
   <property name="kind" value="sea_skerry"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="34" height="28" source="props/sea_skerry_1.png"/>
 </tile>
 <tile id="111" type="prop">
  <properties>
   <property name="kind" value="sea_flotsam"/>
  </properties>
  <image width="32" height="20" source="props/sea_flotsam_0.png"/>
 </tile>
 <tile id="112" type="prop">
  <properties>
   <property name="kind" value="sea_flotsam"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="32" height="20" source="props/sea_flotsam_1.png"/>
 </tile>
 <tile id="113" type="prop">
  <properties>
   <property name="kind" value="sea_flotsam"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="32" height="20" source="props/sea_flotsam_2.png"/>
 </tile>
 <tile id="114" type="prop">
  <properties>
   <property name="kind" value="storm_light"/>
  </properties>
  <image width="104" height="152" source="props/storm_light_0.png"/>
 </tile>
 <tile id="115" type="prop">
  <properties>
   <property name="kind" value="gravel"/>
  </properties>
  <image width="32" height="22" source="props/gravel_0.png"/>
 </tile>
 <tile id="116" type="prop">
  <properties>
   <property name="kind" value="gravel"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="32" height="22" source="props/gravel_1.png"/>
 </tile>
 <tile id="117" type="prop">
  <properties>
   <property name="kind" value="gravel"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="32" height="22" source="props/gravel_2.png"/>
 </tile>
 <tile id="118" type="prop">
  <properties>
   <property name="kind" value="gravel"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="32" height="22" source="props/gravel_3.png"/>
 </tile>
 <tile id="119" type="prop">
  <properties>
   <property name="kind" value="toadstools"/>
  </properties>
  <image width="10" height="9" source="props/toadstools_0.png"/>
 </tile>
 <tile id="120" type="prop">
  <properties>
   <property name="kind" value="toadstools"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="10" height="9" source="props/toadstools_1.png"/>
 </tile>
 <tile id="121" type="prop">
  <properties>
   <property name="kind" value="daughter"/>
  </properties>
  <image width="24" height="28" source="props/daughter_0.png"/>
 </tile>
 <tile id="122" type="prop">
  <properties>
   <property name="kind" value="hearth"/>
  </properties>
  <image width="22" height="26" source="props/campfire_0.png"/>
 </tile>
 <tile id="123" type="prop">
  <properties>
   <property name="kind" value="potato_plant"/>
  </properties>
  <image width="22" height="22" source="props/potato_plant_0.png"/>
 </tile>
 <tile id="124" type="prop">
  <properties>
   <property name="kind" value="carrot_plant"/>
  </properties>
  <image width="22" height="24" source="props/carrot_plant_0.png"/>
 </tile>
 <tile id="125" type="prop">
  <properties>
   <property name="kind" value="barley_plant"/>
  </properties>
  <image width="22" height="26" source="props/barley_plant_0.png"/>
 </tile>
 <tile id="126" type="prop">
  <properties>
   <property name="kind" value="melon_plant"/>
  </properties>
  <image width="22" height="20" source="props/melon_plant_0.png"/>
 </tile>
 <tile id="127" type="prop">
  <properties>
   <property name="kind" value="taro_plant"/>
  </properties>
  <image width="22" height="26" source="props/taro_plant_0.png"/>
 </tile>
 <tile id="128" type="prop">
  <properties>
   <property name="kind" value="turnip_plant"/>
  </properties>
  <image width="22" height="24" source="props/turnip_plant_0.png"/>
 </tile>
 <tile id="129" type="prop">
  <properties>
   <property name="kind" value="buoy"/>
  </properties>
  <image width="32" height="42" source="props/buoy_0.png"/>
 </tile>
</tileset>
