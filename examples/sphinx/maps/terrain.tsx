<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="terrain" tilewidth="64" tileheight="64" tilecount="48" columns="8">
 <image source="terrain.png" width="512" height="384"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="open"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="road"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="bridge"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="sand"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="shallows"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="water"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="cave-floor"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="flagstones"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="chasm"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="cave-wall"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="forest"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="brush"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="hill"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="terrain" value="rubble"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="terrain" value="rock"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="terrain" value="column"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="terrain" value="shrine"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="terrain" value="house"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="terrain" value="vines"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="terrain" value="stalagmite"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="terrain" value="hall-column"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="terrain" value="hall-rubble"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="terrain" value="hall-shrine"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="terrain" value="cave-rubble"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="terrain" value="shore-rock"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="terrain" value="sea-rock"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="terrain" value="reeds"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="terrain" value="blaze"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="terrain" value="ashes"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="terrain" value="shut-door"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="terrain" value="open-door"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="terrain" value="brazier"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="terrain" value="stakes"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="terrain" value="road-stakes"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="terrain" value="deck-stakes"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="terrain" value="sand-stakes"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="terrain" value="ford-stakes"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="terrain" value="cave-stakes"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="terrain" value="hall-stakes"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="terrain" value="barred-door"/>
  </properties>
 </tile>
</tileset>
