<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="jungle_rooms" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="../../assets/sprites/jungle_rooms.png" width="128" height="48"/>
 <tile id="15">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="dark" type="corner" tile="14">
   <wangcolor name="dark" color="#1a1426" tile="14" probability="1">
    <properties>
     <property name="ground" value="cliff"/>
    </properties>
   </wangcolor>
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="7" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="10" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
