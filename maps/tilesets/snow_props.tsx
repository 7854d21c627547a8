<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="snow_props" tilewidth="108" tileheight="124" tilecount="102" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="kind" value="snow_pine"/>
  </properties>
  <image width="54" height="88" source="props/snow_pine_0.png"/>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="kind" value="snow_pine"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="54" height="88" source="props/snow_pine_1.png"/>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="kind" value="snow_pine"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="54" height="88" source="props/snow_pine_2.png"/>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="kind" value="snow_pine"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="54" height="88" source="props/snow_pine_3.png"/>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="kind" value="snow_pine"/>
   <property name="variant" type="int" value="4"/>
  </properties>
  <image width="54" height="88" source="props/snow_pine_4.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="kind" value="snow_pine"/>
   <property name="variant" type="int" value="5"/>
  </properties>
  <image width="54" height="88" source="props/snow_pine_5.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="kind" value="bare_birch"/>
  </properties>
  <image width="46" height="66" source="props/bare_birch_0.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="kind" value="bare_birch"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="46" height="66" source="props/bare_birch_1.png"/>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="kind" value="cloudberry_bush"/>
  </properties>
  <image width="32" height="26" source="props/cloudberry_bush_0.png"/>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="kind" value="cloudberry_bush"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="32" height="26" source="props/cloudberry_bush_1.png"/>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="kind" value="cotton_grass"/>
  </properties>
  <image width="24" height="24" source="props/cotton_grass_0.png"/>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="kind" value="cotton_grass"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="24" height="24" source="props/cotton_grass_1.png"/>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="kind" value="juniper"/>
  </properties>
  <image width="32" height="26" source="props/juniper_0.png"/>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="kind" value="juniper"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="32" height="26" source="props/juniper_1.png"/>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="kind" value="juniper"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="32" height="26" source="props/juniper_2.png"/>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="kind" value="dry_grass"/>
  </properties>
  <image width="16" height="14" source="props/dry_grass_0.png"/>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="kind" value="dry_grass"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="16" height="14" source="props/dry_grass_1.png"/>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="kind" value="dry_grass"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="16" height="14" source="props/dry_grass_2.png"/>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="kind" value="heather"/>
  </properties>
  <image width="18" height="14" source="props/heather_0.png"/>
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="kind" value="heather"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="18" height="14" source="props/heather_1.png"/>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="kind" value="snow_log"/>
  </properties>
  <image width="36" height="16" source="props/snow_log_0.png"/>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="kind" value="snow_stone"/>
  </properties>
  <image width="14" height="12" source="props/snow_stone_0.png"/>
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="kind" value="snow_stone"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="14" height="12" source="props/snow_stone_1.png"/>
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="kind" value="snow_stone"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="14" height="12" source="props/snow_stone_2.png"/>
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="kind" value="snow_rock"/>
  </properties>
  <image width="26" height="20" source="props/snow_rock_0.png"/>
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="kind" value="snow_rock"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="26" height="20" source="props/snow_rock_1.png"/>
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="kind" value="snow_rock"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="26" height="20" source="props/snow_rock_2.png"/>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="kind" value="snow_crag"/>
  </properties>
  <image width="44" height="40" source="props/snow_crag_0.png"/>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="kind" value="snow_crag"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="44" height="40" source="props/snow_crag_1.png"/>
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="kind" value="iron_rock"/>
  </properties>
  <image width="28" height="22" source="props/iron_rock_0.png"/>
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="kind" value="iron_rock"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="28" height="22" source="props/iron_rock_1.png"/>
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="kind" value="ice_crystal"/>
  </properties>
  <image width="26" height="30" source="props/ice_crystal_0.png"/>
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="kind" value="ice_crystal"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="26" height="30" source="props/ice_crystal_1.png"/>
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="kind" value="ice_crystal"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="26" height="30" source="props/ice_crystal_2.png"/>
 </tile>
 <tile id="34" type="prop">
  <properties>
   <property name="kind" value="floe"/>
  </properties>
  <image width="48" height="28" source="props/floe_0.png"/>
 </tile>
 <tile id="35" type="prop">
  <properties>
   <property name="kind" value="floe"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="48" height="28" source="props/floe_1.png"/>
 </tile>
 <tile id="36" type="prop">
  <properties>
   <property name="kind" value="floe"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="48" height="28" source="props/floe_2.png"/>
 </tile>
 <tile id="37" type="prop">
  <properties>
   <property name="kind" value="floe"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="48" height="28" source="props/floe_3.png"/>
 </tile>
 <tile id="38" type="prop">
  <properties>
   <property name="kind" value="floe"/>
   <property name="variant" type="int" value="4"/>
  </properties>
  <image width="48" height="28" source="props/floe_4.png"/>
 </tile>
 <tile id="39" type="prop">
  <properties>
   <property name="kind" value="iceberg"/>
  </properties>
  <image width="64" height="60" source="props/iceberg_0.png"/>
 </tile>
 <tile id="40" type="prop">
  <properties>
   <property name="kind" value="iceberg"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="64" height="60" source="props/iceberg_1.png"/>
 </tile>
 <tile id="41" type="prop">
  <properties>
   <property name="kind" value="ice_hole"/>
  </properties>
  <image width="28" height="22" source="props/ice_hole_0.png"/>
 </tile>
 <tile id="42" type="prop">
  <properties>
   <property name="kind" value="snowdrift"/>
  </properties>
  <image width="34" height="12" source="props/snowdrift_0.png"/>
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="kind" value="snowdrift"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="34" height="12" source="props/snowdrift_1.png"/>
 </tile>
 <tile id="44" type="prop">
  <properties>
   <property name="kind" value="penguin_nest"/>
  </properties>
  <image width="18" height="13" source="props/penguin_nest_0.png"/>
 </tile>
 <tile id="45" type="prop">
  <properties>
   <property name="kind" value="penguin_nest"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="18" height="13" source="props/penguin_nest_1.png"/>
 </tile>
 <tile id="46" type="prop">
  <properties>
   <property name="kind" value="ice_block"/>
  </properties>
  <image width="16" height="22" source="props/ice_block_0.png"/>
 </tile>
 <tile id="47" type="prop">
  <properties>
   <property name="kind" value="ice_block"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="16" height="22" source="props/ice_block_1.png"/>
 </tile>
 <tile id="48" type="prop">
  <properties>
   <property name="kind" value="ice_block"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="16" height="22" source="props/ice_block_2.png"/>
 </tile>
 <tile id="49" type="prop">
  <properties>
   <property name="kind" value="ice_block"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="16" height="22" source="props/ice_block_3.png"/>
 </tile>
 <tile id="50" type="prop">
  <properties>
   <property name="kind" value="ice_pillar"/>
  </properties>
  <image width="16" height="42" source="props/ice_pillar_0.png"/>
 </tile>
 <tile id="51" type="prop">
  <properties>
   <property name="kind" value="ice_gate"/>
  </properties>
  <image width="32" height="36" source="props/ice_gate_0.png"/>
 </tile>
 <tile id="52" type="prop">
  <properties>
   <property name="kind" value="ice_bell"/>
  </properties>
  <image width="16" height="16" source="props/ice_bell_0.png"/>
 </tile>
 <tile id="53" type="prop">
  <properties>
   <property name="kind" value="ice_arch"/>
  </properties>
  <image width="96" height="84" source="props/ice_arch_0.png"/>
 </tile>
 <tile id="54" type="prop">
  <properties>
   <property name="kind" value="ice_curtain"/>
  </properties>
  <image width="40" height="40" source="props/ice_curtain_0.png"/>
 </tile>
 <tile id="55" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_0.png"/>
 </tile>
 <tile id="56" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_1.png"/>
 </tile>
 <tile id="57" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_2.png"/>
 </tile>
 <tile id="58" type="prop">
  <properties>
   <property name="kind" value="lamp"/>
  </properties>
  <image width="24" height="28" source="props/lamp_0.png"/>
 </tile>
 <tile id="59" type="prop">
  <properties>
   <property name="kind" value="lamp"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="24" height="28" source="props/lamp_1.png"/>
 </tile>
 <tile id="60" type="prop">
  <properties>
   <property name="kind" value="lamp"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="24" height="28" source="props/lamp_2.png"/>
 </tile>
 <tile id="61" type="prop">
  <properties>
   <property name="kind" value="lamp"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="24" height="28" source="props/lamp_3.png"/>
 </tile>
 <tile id="62" type="prop">
  <properties>
   <property name="kind" value="mirror"/>
  </properties>
  <image width="20" height="26" source="props/mirror_0.png"/>
 </tile>
 <tile id="63" type="prop">
  <properties>
   <property name="kind" value="mirror"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="20" height="26" source="props/mirror_1.png"/>
 </tile>
 <tile id="64" type="prop">
  <properties>
   <property name="kind" value="ice_plug"/>
  </properties>
  <image width="20" height="30" source="props/ice_plug_0.png"/>
 </tile>
 <tile id="65" type="prop">
  <properties>
   <property name="kind" value="ice_vault"/>
  </properties>
  <image width="28" height="36" source="props/ice_vault_0.png"/>
 </tile>
 <tile id="66" type="prop">
  <properties>
   <property name="kind" value="melted_vault"/>
  </properties>
  <image width="30" height="22" source="props/melted_vault_0.png"/>
 </tile>
 <tile id="67" type="prop">
  <properties>
   <property name="kind" value="cottage"/>
  </properties>
  <image width="88" height="76" source="props/cottage_0.png"/>
 </tile>
 <tile id="68" type="prop">
  <properties>
   <property name="kind" value="boathouse"/>
  </properties>
  <image width="64" height="60" source="props/boathouse_0.png"/>
 </tile>
 <tile id="69" type="prop">
  <properties>
   <property name="kind" value="igloo"/>
  </properties>
  <image width="56" height="38" source="props/igloo_0.png"/>
 </tile>
 <tile id="70" type="prop">
  <properties>
   <property name="kind" value="snowman"/>
  </properties>
  <image width="28" height="34" source="props/snowman_0.png"/>
 </tile>
 <tile id="71" type="prop">
  <properties>
   <property name="kind" value="snowman"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="28" height="34" source="props/snowman_1.png"/>
 </tile>
 <tile id="72" type="prop">
  <properties>
   <property name="kind" value="lantern"/>
  </properties>
  <image width="14" height="32" source="props/lantern_0.png"/>
 </tile>
 <tile id="73" type="prop">
  <properties>
   <property name="kind" value="waymark"/>
  </properties>
  <image width="22" height="26" source="props/waymark_0.png"/>
 </tile>
 <tile id="74" type="prop">
  <properties>
   <property name="kind" value="woodpile"/>
  </properties>
  <image width="28" height="22" source="props/woodpile_0.png"/>
 </tile>
 <tile id="75" type="prop">
  <properties>
   <property name="kind" value="fish_rack"/>
  </properties>
  <image width="40" height="28" source="props/fish_rack_0.png"/>
 </tile>
 <tile id="76" type="prop">
  <properties>
   <property name="kind" value="snow_bench"/>
  </properties>
  <image width="32" height="20" source="props/snow_bench_0.png"/>
 </tile>
 <tile id="77" type="prop">
  <properties>
   <property name="kind" value="lighthouse_dark"/>
  </properties>
  <image width="56" height="124" source="props/lighthouse_dark_0.png"/>
 </tile>
 <tile id="78" type="prop">
  <properties>
   <property name="kind" value="lighthouse"/>
  </properties>
  <image width="56" height="124" source="props/lighthouse_0.png"/>
 </tile>
 <tile id="79" type="prop">
  <properties>
   <property name="kind" value="hot_spring"/>
  </properties>
  <image width="96" height="72" source="props/hot_spring_0.png"/>
 </tile>
 <tile id="80" type="prop">
  <properties>
   <property name="kind" value="frozen_falls"/>
  </properties>
  <image width="80" height="80" source="props/frozen_falls_0.png"/>
 </tile>
 <tile id="81" type="prop">
  <properties>
   <property name="kind" value="wolf_stone"/>
  </properties>
  <image width="56" height="72" source="props/wolf_stone_0.png"/>
 </tile>
 <tile id="82" type="prop">
  <properties>
   <property name="kind" value="penguin_perch"/>
  </properties>
  <image width="88" height="68" source="props/penguin_perch_0.png"/>
 </tile>
 <tile id="83" type="prop">
  <properties>
   <property name="kind" value="icebound_ship"/>
  </properties>
  <image width="108" height="92" source="props/icebound_ship_0.png"/>
 </tile>
 <tile id="84" type="prop">
  <properties>
   <property name="kind" value="great_crystal"/>
  </properties>
  <image width="64" height="68" source="props/great_crystal_0.png"/>
 </tile>
 <tile id="85" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_3.png"/>
 </tile>
 <tile id="86" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="4"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_4.png"/>
 </tile>
 <tile id="87" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="5"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_5.png"/>
 </tile>
 <tile id="88" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="6"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_6.png"/>
 </tile>
 <tile id="89" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="7"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_7.png"/>
 </tile>
 <tile id="90" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="8"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_8.png"/>
 </tile>
 <tile id="91" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="9"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_9.png"/>
 </tile>
 <tile id="92" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="10"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_10.png"/>
 </tile>
 <tile id="93" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="11"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_11.png"/>
 </tile>
 <tile id="94" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="12"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_12.png"/>
 </tile>
 <tile id="95" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="13"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_13.png"/>
 </tile>
 <tile id="96" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="14"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_14.png"/>
 </tile>
 <tile id="97" type="prop">
  <properties>
   <property name="kind" value="yard_wall"/>
   <property name="variant" type="int" value="15"/>
  </properties>
  <image width="16" height="22" source="props/yard_wall_15.png"/>
 </tile>
 <tile id="98" type="prop">
  <properties>
   <property name="kind" value="ice_gateway"/>
  </properties>
  <image width="32" height="36" source="props/ice_gateway_0.png"/>
 </tile>
 <tile id="99" type="prop">
  <properties>
   <property name="kind" value="snow_tracks"/>
  </properties>
  <image width="48" height="24" source="props/snow_tracks_0.png"/>
 </tile>
 <tile id="100" type="prop">
  <properties>
   <property name="kind" value="snow_tracks"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="48" height="24" source="props/snow_tracks_1.png"/>
 </tile>
 <tile id="101" type="prop">
  <properties>
   <property name="kind" value="snow_tracks"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="48" height="24" source="props/snow_tracks_2.png"/>
 </tile>
</tileset>
