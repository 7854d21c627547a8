<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="boats" tilewidth="48" tileheight="48" tilecount="1" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="kind" value="skiff"/>
  </properties>
  <image width="48" height="48" source="props/skiff_0.png"/>
 </tile>
</tileset>
