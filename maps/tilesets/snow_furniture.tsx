<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="snow_furniture" tilewidth="88" tileheight="124" tilecount="49" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="kind" value="keepers_fireplace"/>
  </properties>
  <image width="42" height="56" source="props/keepers_fireplace_0.png"/>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="kind" value="keepers_bed"/>
  </properties>
  <image width="26" height="40" source="props/keepers_bed_0.png"/>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="kind" value="sorting_frame"/>
  </properties>
  <image width="36" height="44" source="props/sorting_frame_0.png"/>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="kind" value="parcel_table"/>
  </properties>
  <image width="42" height="26" source="props/parcel_table_0.png"/>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="kind" value="keepers_armchair"/>
  </properties>
  <image width="24" height="28" source="props/keepers_armchair_0.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="kind" value="keepers_dresser"/>
  </properties>
  <image width="30" height="44" source="props/keepers_dresser_0.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="kind" value="keepers_window"/>
  </properties>
  <image width="28" height="26" source="props/keepers_window_0.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="kind" value="round_chart"/>
  </properties>
  <image width="28" height="22" source="props/round_chart_0.png"/>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="kind" value="ship_picture"/>
  </properties>
  <image width="24" height="20" source="props/ship_picture_0.png"/>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="kind" value="keepers_boots"/>
  </properties>
  <image width="20" height="10" source="props/keepers_boots_0.png"/>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="kind" value="rag_rug"/>
  </properties>
  <image width="62" height="34" source="props/rag_rug_0.png"/>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="kind" value="keepers_wireless"/>
  </properties>
  <image width="24" height="32" source="props/keepers_wireless_0.png"/>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="kind" value="keepers_lamp"/>
  </properties>
  <image width="16" height="30" source="props/keepers_lamp_0.png"/>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="kind" value="mail_sack"/>
  </properties>
  <image width="18" height="18" source="props/mail_sack_0.png"/>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="kind" value="heavy_parcel"/>
  </properties>
  <image width="16" height="22" source="props/heavy_parcel_0.png"/>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="kind" value="parcel_scale"/>
  </properties>
  <image width="16" height="16" source="props/parcel_scale_0.png"/>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="kind" value="store_crates"/>
  </properties>
  <image width="16" height="28" source="props/store_crates_0.png"/>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="kind" value="oil_drum"/>
  </properties>
  <image width="16" height="22" source="props/oil_drum_0.png"/>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="kind" value="tower_stair"/>
  </properties>
  <image width="40" height="44" source="props/tower_stair_0.png"/>
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="kind" value="tower_well"/>
  </properties>
  <image width="32" height="28" source="props/tower_well_0.png"/>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="kind" value="tower_gate"/>
  </properties>
  <image width="34" height="32" source="props/tower_gate_0.png"/>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="kind" value="life_ring"/>
  </properties>
  <image width="24" height="24" source="props/life_ring_0.png"/>
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="kind" value="tower_port"/>
  </properties>
  <image width="20" height="20" source="props/tower_port_0.png"/>
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="kind" value="great_lens"/>
  </properties>
  <image width="46" height="68" source="props/great_lens_0.png"/>
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="kind" value="log_desk"/>
  </properties>
  <image width="30" height="26" source="props/log_desk_0.png"/>
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="kind" value="mail_hook"/>
  </properties>
  <image width="28" height="40" source="props/mail_hook_0.png"/>
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="kind" value="run_barrier"/>
  </properties>
  <image width="48" height="22" source="props/run_barrier_0.png"/>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="kind" value="landing_foghorn"/>
  </properties>
  <image width="32" height="28" source="props/landing_foghorn_0.png"/>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="kind" value="icicle_chimes"/>
  </properties>
  <image width="30" height="32" source="props/icicle_chimes_0.png"/>
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="kind" value="admiral_duck"/>
  </properties>
  <image width="18" height="19" source="props/admiral_duck_0.png"/>
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="kind" value="madam_speaker"/>
  </properties>
  <image width="20" height="22" source="props/madam_speaker_0.png"/>
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="kind" value="peers_chair"/>
  </properties>
  <image width="22" height="26" source="props/peers_chair_0.png"/>
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="kind" value="sleeping_peer"/>
  </properties>
  <image width="22" height="26" source="props/sleeping_peer_0.png"/>
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="kind" value="weather_screen"/>
  </properties>
  <image width="24" height="34" source="props/weather_screen_0.png"/>
 </tile>
 <tile id="34" type="prop">
  <properties>
   <property name="kind" value="whale_vane"/>
  </properties>
  <image width="20" height="38" source="props/whale_vane_0.png"/>
 </tile>
 <tile id="35" type="prop">
  <properties>
   <property name="kind" value="star_glass"/>
  </properties>
  <image width="28" height="32" source="props/star_glass_0.png"/>
 </tile>
 <tile id="36" type="prop">
  <properties>
   <property name="kind" value="ice_swan"/>
  </properties>
  <image width="22" height="26" source="props/ice_swan_0.png"/>
 </tile>
 <tile id="37" type="prop">
  <properties>
   <property name="kind" value="pillar_box"/>
  </properties>
  <image width="18" height="30" source="props/pillar_box_0.png"/>
 </tile>
 <tile id="38" type="prop">
  <properties>
   <property name="kind" value="stone_dog"/>
  </properties>
  <image width="20" height="22" source="props/stone_dog_0.png"/>
 </tile>
 <tile id="39" type="prop">
  <properties>
   <property name="kind" value="snow_dog"/>
  </properties>
  <image width="20" height="18" source="props/snow_dog_0.png"/>
 </tile>
 <tile id="40" type="prop">
  <properties>
   <property name="kind" value="dinner_bell"/>
  </properties>
  <image width="24" height="32" source="props/dinner_bell_0.png"/>
 </tile>
 <tile id="41" type="prop">
  <properties>
   <property name="kind" value="crystal_lamp"/>
  </properties>
  <image width="16" height="28" source="props/crystal_lamp_0.png"/>
 </tile>
 <tile id="42" type="prop">
  <properties>
   <property name="kind" value="emptied_hook"/>
  </properties>
  <image width="28" height="40" source="props/emptied_hook_0.png"/>
 </tile>
 <tile id="43" type="prop">
  <properties>
   <property name="kind" value="tea_table"/>
  </properties>
  <image width="24" height="24" source="props/tea_table_0.png"/>
 </tile>
 <tile id="44" type="prop">
  <properties>
   <property name="kind" value="keeper"/>
  </properties>
  <image width="32" height="34" source="props/keeper_0.png"/>
 </tile>
 <tile id="45" type="prop">
  <properties>
   <property name="kind" value="keeper_real"/>
  </properties>
  <image width="32" height="34" source="props/keeper_real_0.png"/>
 </tile>
 <tile id="46" type="prop">
  <properties>
   <property name="kind" value="cottage"/>
  </properties>
  <image width="88" height="76" source="props/cottage_0.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="7" y="42" width="24" height="34"/>
   <object id="2" x="57" y="42" width="24" height="34"/>
   <object id="3" x="31" y="42" width="26" height="21"/>
  </objectgroup>
 </tile>
 <tile id="47" type="prop">
  <properties>
   <property name="kind" value="lighthouse"/>
  </properties>
  <image width="56" height="124" source="props/lighthouse_0.png"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="102" width="11" height="22"/>
   <object id="2" x="41" y="102" width="11" height="22"/>
   <object id="3" x="15" y="102" width="26" height="9"/>
  </objectgroup>
 </tile>
 <tile id="48" type="prop">
  <properties>
   <property name="kind" value="ships_dinner_bell"/>
  </properties>
  <image width="24" height="32" source="props/dinner_bell_0.png"/>
 </tile>
</tileset>
