<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="jungle_props" tilewidth="300" tileheight="176" tilecount="140" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="kind" value="kapok"/>
  </properties>
  <image width="76" height="88" source="props/kapok_0.png"/>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="kind" value="kapok"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="76" height="88" source="props/kapok_1.png"/>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="kind" value="kapok"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="76" height="88" source="props/kapok_2.png"/>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="kind" value="fig_tree"/>
  </properties>
  <image width="68" height="72" source="props/fig_tree_0.png"/>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="kind" value="fig_tree"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="68" height="72" source="props/fig_tree_1.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="kind" value="fig_tree"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="68" height="72" source="props/fig_tree_2.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="kind" value="fig_tree"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="68" height="72" source="props/fig_tree_3.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="kind" value="flame_tree"/>
  </properties>
  <image width="76" height="88" source="props/flame_tree_0.png"/>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="kind" value="tree_fern"/>
  </properties>
  <image width="60" height="54" source="props/tree_fern_0.png"/>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="kind" value="tree_fern"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="60" height="54" source="props/tree_fern_1.png"/>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="kind" value="banana_plant"/>
  </properties>
  <image width="52" height="52" source="props/banana_plant_0.png"/>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="kind" value="banana_plant"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="52" height="52" source="props/banana_plant_1.png"/>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="kind" value="pepper_bush"/>
  </properties>
  <image width="28" height="24" source="props/pepper_bush_0.png"/>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="kind" value="pepper_bush"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="28" height="24" source="props/pepper_bush_1.png"/>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="kind" value="bamboo"/>
  </properties>
  <image width="40" height="62" source="props/bamboo_0.png"/>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="kind" value="bamboo"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="40" height="62" source="props/bamboo_1.png"/>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="kind" value="bamboo"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="40" height="62" source="props/bamboo_2.png"/>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="kind" value="pandan"/>
  </properties>
  <image width="28" height="24" source="props/pandan_0.png"/>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="kind" value="jade_rock"/>
  </properties>
  <image width="30" height="26" source="props/jade_rock_0.png"/>
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="kind" value="jade_rock"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="30" height="26" source="props/jade_rock_1.png"/>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="kind" value="vines"/>
  </properties>
  <image width="40" height="42" source="props/vines_0.png"/>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_0.png"/>
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_1.png"/>
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_2.png"/>
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_3.png"/>
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="4"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_4.png"/>
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="5"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_5.png"/>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="6"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_6.png"/>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="7"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_7.png"/>
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="kind" value="temple_door"/>
  </properties>
  <image width="40" height="40" source="props/temple_door_0.png"/>
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="kind" value="temple_gate"/>
  </properties>
  <image width="92" height="84" source="props/temple_gate_0.png"/>
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="kind" value="temple_pillar"/>
  </properties>
  <image width="20" height="44" source="props/temple_pillar_0.png"/>
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="kind" value="temple_pillar"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="20" height="44" source="props/temple_pillar_1.png"/>
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="kind" value="temple_pillar"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="20" height="44" source="props/temple_pillar_2.png"/>
 </tile>
 <tile id="34" type="prop">
  <properties>
   <property name="kind" value="sunken_pillar"/>
  </properties>
  <image width="32" height="44" source="props/sunken_pillar_0.png"/>
 </tile>
 <tile id="35" type="prop">
  <properties>
   <property name="kind" value="sunken_pillar"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="32" height="44" source="props/sunken_pillar_1.png"/>
 </tile>
 <tile id="36" type="prop">
  <properties>
   <property name="kind" value="sunken_pillar"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="32" height="44" source="props/sunken_pillar_2.png"/>
 </tile>
 <tile id="37" type="prop">
  <properties>
   <property name="kind" value="sunken_idol"/>
  </properties>
  <image width="32" height="30" source="props/sunken_idol_0.png"/>
 </tile>
 <tile id="38" type="prop">
  <properties>
   <property name="kind" value="lianas"/>
  </properties>
  <image width="30" height="44" source="props/lianas_0.png"/>
 </tile>
 <tile id="39" type="prop">
  <properties>
   <property name="kind" value="lianas"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="30" height="44" source="props/lianas_1.png"/>
 </tile>
 <tile id="40" type="prop">
  <properties>
   <property name="kind" value="lianas"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="30" height="44" source="props/lianas_2.png"/>
 </tile>
 <tile id="41" type="prop">
  <properties>
   <property name="kind" value="temple_idol"/>
  </properties>
  <image width="20" height="30" source="props/temple_idol_0.png"/>
 </tile>
 <tile id="42" type="prop">
  <properties>
   <property name="kind" value="temple_idol"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="20" height="30" source="props/temple_idol_1.png"/>
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="kind" value="temple_brazier"/>
  </properties>
  <image width="18" height="28" source="props/temple_brazier_0.png"/>
 </tile>
 <tile id="44" type="prop">
  <properties>
   <property name="kind" value="push_block"/>
  </properties>
  <image width="16" height="21" source="props/push_block_0.png"/>
 </tile>
 <tile id="45" type="prop">
  <properties>
   <property name="kind" value="plate"/>
  </properties>
  <image width="16" height="16" source="props/plate_0.png"/>
 </tile>
 <tile id="46" type="prop">
  <properties>
   <property name="kind" value="sacred_tree_sick"/>
  </properties>
  <image width="124" height="124" source="props/sacred_tree_sick_0.png"/>
 </tile>
 <tile id="47" type="prop">
  <properties>
   <property name="kind" value="sacred_tree"/>
  </properties>
  <image width="124" height="124" source="props/sacred_tree_0.png"/>
 </tile>
 <tile id="48" type="prop">
  <properties>
   <property name="kind" value="thorn_wall"/>
  </properties>
  <image width="44" height="44" source="props/thorn_wall_0.png"/>
 </tile>
 <tile id="49" type="prop">
  <properties>
   <property name="kind" value="blight"/>
  </properties>
  <image width="36" height="28" source="props/blight_0.png"/>
 </tile>
 <tile id="50" type="prop">
  <properties>
   <property name="kind" value="blight"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="36" height="28" source="props/blight_1.png"/>
 </tile>
 <tile id="51" type="prop">
  <properties>
   <property name="kind" value="blight"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="36" height="28" source="props/blight_2.png"/>
 </tile>
 <tile id="52" type="prop">
  <properties>
   <property name="kind" value="blight"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="36" height="28" source="props/blight_3.png"/>
 </tile>
 <tile id="53" type="prop">
  <properties>
   <property name="kind" value="banyan"/>
  </properties>
  <image width="124" height="124" source="props/banyan_0.png"/>
 </tile>
 <tile id="54" type="prop">
  <properties>
   <property name="kind" value="stone_head"/>
  </properties>
  <image width="76" height="76" source="props/stone_head_0.png"/>
 </tile>
 <tile id="55" type="prop">
  <properties>
   <property name="kind" value="jade_frog"/>
  </properties>
  <image width="56" height="54" source="props/jade_frog_0.png"/>
 </tile>
 <tile id="56" type="prop">
  <properties>
   <property name="kind" value="giant_fungus"/>
  </properties>
  <image width="82" height="82" source="props/giant_fungus_0.png"/>
 </tile>
 <tile id="57" type="prop">
  <properties>
   <property name="kind" value="tall_fungus"/>
  </properties>
  <image width="34" height="42" source="props/tall_fungus_0.png"/>
 </tile>
 <tile id="58" type="prop">
  <properties>
   <property name="kind" value="tall_fungus"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="34" height="42" source="props/tall_fungus_1.png"/>
 </tile>
 <tile id="59" type="prop">
  <properties>
   <property name="kind" value="glow_fungus"/>
  </properties>
  <image width="22" height="22" source="props/glow_fungus_0.png"/>
 </tile>
 <tile id="60" type="prop">
  <properties>
   <property name="kind" value="glow_fungus"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="22" height="22" source="props/glow_fungus_1.png"/>
 </tile>
 <tile id="61" type="prop">
  <properties>
   <property name="kind" value="glow_fungus"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="22" height="22" source="props/glow_fungus_2.png"/>
 </tile>
 <tile id="62" type="prop">
  <properties>
   <property name="kind" value="giant_flower"/>
  </properties>
  <image width="60" height="42" source="props/giant_flower_0.png"/>
 </tile>
 <tile id="63" type="prop">
  <properties>
   <property name="kind" value="boat_shed"/>
  </properties>
  <image width="88" height="76" source="props/boat_shed_0.png"/>
 </tile>
 <tile id="64" type="prop">
  <properties>
   <property name="kind" value="boat_wreck"/>
  </properties>
  <image width="68" height="44" source="props/boat_wreck_0.png"/>
 </tile>
 <tile id="65" type="prop">
  <properties>
   <property name="kind" value="waterfall"/>
  </properties>
  <image width="68" height="88" source="props/waterfall_0.png"/>
 </tile>
 <tile id="66" type="prop">
  <properties>
   <property name="kind" value="cascade"/>
  </properties>
  <image width="52" height="72" source="props/cascade_0.png"/>
 </tile>
 <tile id="67" type="prop">
  <properties>
   <property name="kind" value="mossy_rock"/>
  </properties>
  <image width="28" height="22" source="props/mossy_rock_0.png"/>
 </tile>
 <tile id="68" type="prop">
  <properties>
   <property name="kind" value="mossy_rock"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="28" height="22" source="props/mossy_rock_1.png"/>
 </tile>
 <tile id="69" type="prop">
  <properties>
   <property name="kind" value="mossy_rock"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="28" height="22" source="props/mossy_rock_2.png"/>
 </tile>
 <tile id="70" type="prop">
  <properties>
   <property name="kind" value="stone_frog"/>
  </properties>
  <image width="12" height="10" source="props/stone_frog_0.png"/>
 </tile>
 <tile id="71" type="prop">
  <properties>
   <property name="kind" value="giant_leaves"/>
  </properties>
  <image width="44" height="36" source="props/giant_leaves_0.png"/>
 </tile>
 <tile id="72" type="prop">
  <properties>
   <property name="kind" value="giant_leaves"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="44" height="36" source="props/giant_leaves_1.png"/>
 </tile>
 <tile id="73" type="prop">
  <properties>
   <property name="kind" value="giant_leaves"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="44" height="36" source="props/giant_leaves_2.png"/>
 </tile>
 <tile id="74" type="prop">
  <properties>
   <property name="kind" value="giant_leaves"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="44" height="36" source="props/giant_leaves_3.png"/>
 </tile>
 <tile id="75" type="prop">
  <properties>
   <property name="kind" value="jungle_fern"/>
  </properties>
  <image width="32" height="24" source="props/jungle_fern_0.png"/>
 </tile>
 <tile id="76" type="prop">
  <properties>
   <property name="kind" value="jungle_fern"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="32" height="24" source="props/jungle_fern_1.png"/>
 </tile>
 <tile id="77" type="prop">
  <properties>
   <property name="kind" value="jungle_bloom"/>
  </properties>
  <image width="26" height="24" source="props/jungle_bloom_0.png"/>
 </tile>
 <tile id="78" type="prop">
  <properties>
   <property name="kind" value="jungle_bloom"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="26" height="24" source="props/jungle_bloom_1.png"/>
 </tile>
 <tile id="79" type="prop">
  <properties>
   <property name="kind" value="jungle_bloom"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="26" height="24" source="props/jungle_bloom_2.png"/>
 </tile>
 <tile id="80" type="prop">
  <properties>
   <property name="kind" value="jungle_bloom"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="26" height="24" source="props/jungle_bloom_3.png"/>
 </tile>
 <tile id="81" type="prop">
  <properties>
   <property name="kind" value="jungle_bloom"/>
   <property name="variant" type="int" value="4"/>
  </properties>
  <image width="26" height="24" source="props/jungle_bloom_4.png"/>
 </tile>
 <tile id="82" type="prop">
  <properties>
   <property name="kind" value="jungle_bloom"/>
   <property name="variant" type="int" value="5"/>
  </properties>
  <image width="26" height="24" source="props/jungle_bloom_5.png"/>
 </tile>
 <tile id="83" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="8"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_8.png"/>
 </tile>
 <tile id="84" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="9"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_9.png"/>
 </tile>
 <tile id="85" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="10"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_10.png"/>
 </tile>
 <tile id="86" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="11"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_11.png"/>
 </tile>
 <tile id="87" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="12"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_12.png"/>
 </tile>
 <tile id="88" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="13"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_13.png"/>
 </tile>
 <tile id="89" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="14"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_14.png"/>
 </tile>
 <tile id="90" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="15"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_15.png"/>
 </tile>
 <tile id="91" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="16"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_16.png"/>
 </tile>
 <tile id="92" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="17"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_17.png"/>
 </tile>
 <tile id="93" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="18"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_18.png"/>
 </tile>
 <tile id="94" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="19"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_19.png"/>
 </tile>
 <tile id="95" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="20"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_20.png"/>
 </tile>
 <tile id="96" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="21"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_21.png"/>
 </tile>
 <tile id="97" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="22"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_22.png"/>
 </tile>
 <tile id="98" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="23"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_23.png"/>
 </tile>
 <tile id="99" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="24"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_24.png"/>
 </tile>
 <tile id="100" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="25"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_25.png"/>
 </tile>
 <tile id="101" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="26"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_26.png"/>
 </tile>
 <tile id="102" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="27"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_27.png"/>
 </tile>
 <tile id="103" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="28"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_28.png"/>
 </tile>
 <tile id="104" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="29"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_29.png"/>
 </tile>
 <tile id="105" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="30"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_30.png"/>
 </tile>
 <tile id="106" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="31"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_31.png"/>
 </tile>
 <tile id="107" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="32"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_32.png"/>
 </tile>
 <tile id="108" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="33"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_33.png"/>
 </tile>
 <tile id="109" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="34"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_34.png"/>
 </tile>
 <tile id="110" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="35"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_35.png"/>
 </tile>
 <tile id="111" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="36"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_36.png"/>
 </tile>
 <tile id="112" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="37"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_37.png"/>
 </tile>
 <tile id="113" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="38"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_38.png"/>
 </tile>
 <tile id="114" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="39"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_39.png"/>
 </tile>
 <tile id="115" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="40"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_40.png"/>
 </tile>
 <tile id="116" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="41"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_41.png"/>
 </tile>
 <tile id="117" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="42"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_42.png"/>
 </tile>
 <tile id="118" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="43"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_43.png"/>
 </tile>
 <tile id="119" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="44"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_44.png"/>
 </tile>
 <tile id="120" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="45"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_45.png"/>
 </tile>
 <tile id="121" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="46"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_46.png"/>
 </tile>
 <tile id="122" type="prop">
  <properties>
   <property name="kind" value="temple_wall"/>
   <property name="variant" type="int" value="47"/>
  </properties>
  <image width="16" height="24" source="props/temple_wall_47.png"/>
 </tile>
 <tile id="123" type="prop">
  <properties>
   <property name="kind" value="temple_doorway"/>
  </properties>
  <image width="40" height="40" source="props/temple_doorway_0.png"/>
 </tile>
 <tile id="124" type="prop">
  <properties>
   <property name="kind" value="sacred_roots"/>
  </properties>
  <image width="300" height="176" source="props/sacred_roots_0.png"/>
 </tile>
 <tile id="125" type="prop">
  <properties>
   <property name="kind" value="sacred_roots"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="300" height="176" source="props/sacred_roots_1.png"/>
 </tile>
 <tile id="126" type="prop">
  <properties>
   <property name="kind" value="puddle"/>
  </properties>
  <image width="44" height="22" source="props/puddle_0.png"/>
 </tile>
 <tile id="127" type="prop">
  <properties>
   <property name="kind" value="puddle"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="44" height="22" source="props/puddle_1.png"/>
 </tile>
 <tile id="128" type="prop">
  <properties>
   <property name="kind" value="puddle"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="44" height="22" source="props/puddle_2.png"/>
 </tile>
 <tile id="129" type="prop">
  <properties>
   <property name="kind" value="path_roots"/>
  </properties>
  <image width="42" height="22" source="props/path_roots_0.png"/>
 </tile>
 <tile id="130" type="prop">
  <properties>
   <property name="kind" value="path_roots"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="42" height="22" source="props/path_roots_1.png"/>
 </tile>
 <tile id="131" type="prop">
  <properties>
   <property name="kind" value="path_roots"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="42" height="22" source="props/path_roots_2.png"/>
 </tile>
 <tile id="132" type="prop">
  <properties>
   <property name="kind" value="old_road"/>
  </properties>
  <image width="32" height="22" source="props/old_road_0.png"/>
 </tile>
 <tile id="133" type="prop">
  <properties>
   <property name="kind" value="old_road"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="32" height="22" source="props/old_road_1.png"/>
 </tile>
 <tile id="134" type="prop">
  <properties>
   <property name="kind" value="old_road"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="32" height="22" source="props/old_road_2.png"/>
 </tile>
 <tile id="135" type="prop">
  <properties>
   <property name="kind" value="old_road"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="32" height="22" source="props/old_road_3.png"/>
 </tile>
 <tile id="136" type="prop">
  <properties>
   <property name="kind" value="leaf_litter"/>
  </properties>
  <image width="30" height="20" source="props/leaf_litter_0.png"/>
 </tile>
 <tile id="137" type="prop">
  <properties>
   <property name="kind" value="leaf_litter"/>
   <property name="variant" type="int" value="1"/>
  </properties>
  <image width="30" height="20" source="props/leaf_litter_1.png"/>
 </tile>
 <tile id="138" type="prop">
  <properties>
   <property name="kind" value="leaf_litter"/>
   <property name="variant" type="int" value="2"/>
  </properties>
  <image width="30" height="20" source="props/leaf_litter_2.png"/>
 </tile>
 <tile id="139" type="prop">
  <properties>
   <property name="kind" value="leaf_litter"/>
   <property name="variant" type="int" value="3"/>
  </properties>
  <image width="30" height="20" source="props/leaf_litter_3.png"/>
 </tile>
</tileset>
