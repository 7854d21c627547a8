<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="maze_furniture" tilewidth="120" tileheight="120" tilecount="34" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="kind" value="maze_porch_floor"/>
  </properties>
  <image width="120" height="72" source="props/maze_porch_floor_0.png"/>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="kind" value="maze_gallery_floor"/>
  </properties>
  <image width="120" height="72" source="props/maze_gallery_floor_0.png"/>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="kind" value="maze_shrine_floor"/>
  </properties>
  <image width="120" height="120" source="props/maze_shrine_floor_0.png"/>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="kind" value="maze_guard_floor"/>
  </properties>
  <image width="120" height="120" source="props/maze_guard_floor_0.png"/>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="kind" value="maze_sanctum_floor"/>
  </properties>
  <image width="120" height="120" source="props/maze_sanctum_floor_0.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="kind" value="maze_gallery_wall"/>
  </properties>
  <image width="120" height="28" source="props/maze_gallery_wall_0.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="kind" value="maze_sanctum_wall"/>
  </properties>
  <image width="120" height="28" source="props/maze_sanctum_wall_0.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="kind" value="maze_fountain"/>
  </properties>
  <image width="24" height="38" source="props/maze_fountain_0.png"/>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="kind" value="maze_book"/>
  </properties>
  <image width="24" height="38" source="props/maze_book_0.png"/>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="kind" value="maze_rack"/>
  </properties>
  <image width="24" height="28" source="props/maze_rack_0.png"/>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="kind" value="maze_strongbox"/>
  </properties>
  <image width="24" height="30" source="props/maze_strongbox_0.png"/>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="kind" value="maze_grille"/>
  </properties>
  <image width="24" height="30" source="props/maze_grille_0.png"/>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="kind" value="maze_niche"/>
  </properties>
  <image width="24" height="26" source="props/maze_niche_0.png"/>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="kind" value="maze_card_table"/>
  </properties>
  <image width="22" height="16" source="props/maze_card_table_0.png"/>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="kind" value="maze_basket"/>
  </properties>
  <image width="28" height="12" source="props/maze_basket_0.png"/>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="kind" value="globe_lamp"/>
  </properties>
  <image width="16" height="23" source="props/globe_lamp_0.png"/>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="kind" value="globe_lamp_dark"/>
  </properties>
  <image width="16" height="23" source="props/globe_lamp_dark_0.png"/>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="kind" value="moon_banner"/>
  </properties>
  <image width="15" height="23" source="props/moon_banner_0.png"/>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="kind" value="moon_tile"/>
  </properties>
  <image width="16" height="16" source="props/moon_tile_0.png"/>
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="kind" value="maze_crystals"/>
  </properties>
  <image width="15" height="13" source="props/maze_crystals_0.png"/>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="kind" value="maze_moonbeam"/>
  </properties>
  <image width="34" height="60" source="props/maze_moonbeam_0.png"/>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="kind" value="maze_fire"/>
  </properties>
  <image width="24" height="28" source="props/maze_fire_0.png"/>
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="kind" value="ink_kitten"/>
  </properties>
  <image width="11" height="10" source="props/ink_kitten_0.png"/>
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="kind" value="ink_kitten_home"/>
  </properties>
  <image width="5" height="6" source="props/ink_kitten_home_0.png"/>
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="kind" value="ink_paw"/>
  </properties>
  <image width="5" height="4" source="props/ink_paw_0.png"/>
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="kind" value="ink_storm"/>
  </properties>
  <image width="32" height="18" source="props/ink_storm_0.png"/>
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="kind" value="ink_walk"/>
  </properties>
  <image width="32" height="18" source="props/ink_walk_0.png"/>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="kind" value="ink_return"/>
  </properties>
  <image width="32" height="18" source="props/ink_return_0.png"/>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="kind" value="ink_cache"/>
  </properties>
  <image width="16" height="12" source="props/ink_cache_0.png"/>
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="kind" value="ink_words"/>
  </properties>
  <image width="15" height="11" source="props/ink_words_0.png"/>
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="kind" value="ink_boots"/>
  </properties>
  <image width="20" height="15" source="props/ink_boots_0.png"/>
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="kind" value="maze_brazier"/>
  </properties>
  <image width="18" height="34" source="props/moon_brazier_0.png"/>
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="kind" value="mother_cat"/>
  </properties>
  <image width="22" height="36" source="props/stone_cat_0.png"/>
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="kind" value="sanctum_lamp"/>
  </properties>
  <image width="16" height="23" source="props/globe_lamp_0.png"/>
 </tile>
</tileset>
