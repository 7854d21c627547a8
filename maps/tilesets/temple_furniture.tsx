<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="temple_furniture" tilewidth="128" tileheight="32" tilecount="11" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="kind" value="temple_gong"/>
  </properties>
  <image width="24" height="25" source="props/temple_gong_0.png"/>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="kind" value="temple_gong_slot"/>
  </properties>
  <image width="16" height="16" source="props/temple_gong_slot_0.png"/>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="kind" value="temple_gong_sledge"/>
  </properties>
  <image width="18" height="26" source="props/temple_gong_sledge_0.png"/>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="kind" value="temple_mirror"/>
  </properties>
  <image width="16" height="25" source="props/temple_mirror_0.png"/>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="kind" value="temple_mirror_sledge"/>
  </properties>
  <image width="16" height="25" source="props/temple_mirror_sledge_0.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="kind" value="temple_sun"/>
  </properties>
  <image width="20" height="25" source="props/temple_sun_0.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="kind" value="temple_eye"/>
  </properties>
  <image width="16" height="32" source="props/temple_eye_0.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="kind" value="temple_fire"/>
  </properties>
  <image width="18" height="21" source="props/temple_fire_0.png"/>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="kind" value="temple_moon"/>
  </properties>
  <image width="26" height="26" source="props/temple_moon_0.png"/>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="kind" value="temple_channel"/>
  </properties>
  <image width="128" height="21" source="props/temple_channel_0.png"/>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="kind" value="temple_float"/>
  </properties>
  <image width="16" height="25" source="props/temple_float_0.png"/>
 </tile>
</tileset>
