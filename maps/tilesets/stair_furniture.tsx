<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="stair_furniture" tilewidth="20" tileheight="28" tilecount="8" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="kind" value="rink_wall"/>
  </properties>
  <image width="16" height="20" source="props/rink_wall_0.png"/>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="kind" value="snow_patch"/>
  </properties>
  <image width="20" height="20" source="props/snow_patch_0.png"/>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="kind" value="curling_stone"/>
  </properties>
  <image width="16" height="17" source="props/curling_stone_0.png"/>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="kind" value="frozen_stone"/>
  </properties>
  <image width="18" height="18" source="props/frozen_stone_0.png"/>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="kind" value="ice_mark"/>
  </properties>
  <image width="16" height="16" source="props/ice_mark_0.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="kind" value="ice_chime"/>
  </properties>
  <image width="18" height="28" source="props/ice_chime_0.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="kind" value="spin_mark"/>
  </properties>
  <image width="16" height="16" source="props/spin_mark_0.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="kind" value="mirror_sled"/>
  </properties>
  <image width="16" height="22" source="props/mirror_sled_0.png"/>
 </tile>
</tileset>
