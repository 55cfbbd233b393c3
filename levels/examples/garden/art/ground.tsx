<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="12" columns="6">
 <image source="ground.png" width="108" height="36"/>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="300"/>
   <frame tileid="8" duration="300"/>
   <frame tileid="9" duration="300"/>
  </animation>
 </tile>
</tileset>
