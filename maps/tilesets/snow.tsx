<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="snow" tilewidth="16" tileheight="16" tilecount="600" columns="24">
 <image source="snow.png" width="384" height="400"/>
 <tile id="31" probability="3"/>
 <tile id="36" probability="0.7"/>
 <tile id="37" probability="0.6"/>
 <tile id="38" probability="0.3"/>
 <tile id="39" probability="0.1"/>
 <tile id="40" probability="0.1"/>
 <tile id="55" probability="3"/>
 <tile id="60" probability="0.7"/>
 <tile id="61" probability="0.6"/>
 <tile id="88" probability="3"/>
 <tile id="93" probability="0.7"/>
 <tile id="94" probability="0.6"/>
 <tile id="95" probability="0.3"/>
 <tile id="96" probability="0.1"/>
 <tile id="97" probability="0.1"/>
 <tile id="124" probability="3"/>
 <tile id="129" probability="0.7"/>
 <tile id="130" probability="0.6"/>
 <tile id="131" probability="0.3"/>
 <tile id="132" probability="0.1"/>
 <tile id="133" probability="0.1"/>
 <tile id="172" probability="3"/>
 <tile id="177" probability="0.7"/>
 <tile id="178" probability="0.6"/>
 <tile id="179" probability="0.3"/>
 <tile id="180" probability="0.1"/>
 <tile id="181" probability="0.1"/>
 <tile id="220" probability="3"/>
 <tile id="225" probability="0.7"/>
 <tile id="226" probability="0.6"/>
 <tile id="227" probability="0.3"/>
 <tile id="312" probability="1">
  <animation>
   <frame tileid="312" duration="320"/>
   <frame tileid="313" duration="320"/>
   <frame tileid="314" duration="320"/>
   <frame tileid="315" duration="320"/>
  </animation>
 </tile>
 <tile id="316" probability="1">
  <animation>
   <frame tileid="316" duration="320"/>
   <frame tileid="317" duration="320"/>
   <frame tileid="318" duration="320"/>
   <frame tileid="319" duration="320"/>
  </animation>
 </tile>
 <tile id="320" probability="1">
  <animation>
   <frame tileid="320" duration="320"/>
   <frame tileid="321" duration="320"/>
   <frame tileid="322" duration="320"/>
   <frame tileid="323" duration="320"/>
  </animation>
 </tile>
 <tile id="324" probability="1">
  <animation>
   <frame tileid="324" duration="320"/>
   <frame tileid="325" duration="320"/>
   <frame tileid="326" duration="320"/>
   <frame tileid="327" duration="320"/>
  </animation>
 </tile>
 <tile id="328" probability="1">
  <animation>
   <frame tileid="328" duration="320"/>
   <frame tileid="329" duration="320"/>
   <frame tileid="330" duration="320"/>
   <frame tileid="331" duration="320"/>
  </animation>
 </tile>
 <tile id="332" probability="1">
  <animation>
   <frame tileid="332" duration="320"/>
   <frame tileid="333" duration="320"/>
   <frame tileid="334" duration="320"/>
   <frame tileid="335" duration="320"/>
  </animation>
 </tile>
 <tile id="336" probability="1">
  <animation>
   <frame tileid="336" duration="320"/>
   <frame tileid="337" duration="320"/>
   <frame tileid="338" duration="320"/>
   <frame tileid="339" duration="320"/>
  </animation>
 </tile>
 <tile id="340" probability="1">
  <animation>
   <frame tileid="340" duration="320"/>
   <frame tileid="341" duration="320"/>
   <frame tileid="342" duration="320"/>
   <frame tileid="343" duration="320"/>
  </animation>
 </tile>
 <tile id="344" probability="1">
  <animation>
   <frame tileid="344" duration="320"/>
   <frame tileid="345" duration="320"/>
   <frame tileid="346" duration="320"/>
   <frame tileid="347" duration="320"/>
  </animation>
 </tile>
 <tile id="348" probability="1">
  <animation>
   <frame tileid="348" duration="320"/>
   <frame tileid="349" duration="320"/>
   <frame tileid="350" duration="320"/>
   <frame tileid="351" duration="320"/>
  </animation>
 </tile>
 <tile id="352" probability="1">
  <animation>
   <frame tileid="352" duration="320"/>
   <frame tileid="353" duration="320"/>
   <frame tileid="354" duration="320"/>
   <frame tileid="355" duration="320"/>
  </animation>
 </tile>
 <tile id="356" probability="1">
  <animation>
   <frame tileid="356" duration="320"/>
   <frame tileid="357" duration="320"/>
   <frame tileid="358" duration="320"/>
   <frame tileid="359" duration="320"/>
  </animation>
 </tile>
 <tile id="360" probability="1">
  <animation>
   <frame tileid="360" duration="320"/>
   <frame tileid="361" duration="320"/>
   <frame tileid="362" duration="320"/>
   <frame tileid="363" duration="320"/>
  </animation>
 </tile>
 <tile id="364" probability="1">
  <animation>
   <frame tileid="364" duration="320"/>
   <frame tileid="365" duration="320"/>
   <frame tileid="366" duration="320"/>
   <frame tileid="367" duration="320"/>
  </animation>
 </tile>
 <tile id="368" probability="1">
  <animation>
   <frame tileid="368" duration="320"/>
   <frame tileid="369" duration="320"/>
   <frame tileid="370" duration="320"/>
   <frame tileid="371" duration="320"/>
  </animation>
 </tile>
 <tile id="372" probability="1">
  <animation>
   <frame tileid="372" duration="320"/>
   <frame tileid="373" duration="320"/>
   <frame tileid="374" duration="320"/>
   <frame tileid="375" duration="320"/>
  </animation>
 </tile>
 <tile id="376" probability="1">
  <animation>
   <frame tileid="376" duration="320"/>
   <frame tileid="377" duration="320"/>
   <frame tileid="378" duration="320"/>
   <frame tileid="379" duration="320"/>
  </animation>
 </tile>
 <tile id="380" probability="1">
  <animation>
   <frame tileid="380" duration="320"/>
   <frame tileid="381" duration="320"/>
   <frame tileid="382" duration="320"/>
   <frame tileid="383" duration="320"/>
  </animation>
 </tile>
 <tile id="384" probability="1">
  <animation>
   <frame tileid="384" duration="320"/>
   <frame tileid="385" duration="320"/>
   <frame tileid="386" duration="320"/>
   <frame tileid="387" duration="320"/>
  </animation>
 </tile>
 <tile id="388" probability="1">
  <animation>
   <frame tileid="388" duration="320"/>
   <frame tileid="389" duration="320"/>
   <frame tileid="390" duration="320"/>
   <frame tileid="391" duration="320"/>
  </animation>
 </tile>
 <tile id="392" probability="1">
  <animation>
   <frame tileid="392" duration="320"/>
   <frame tileid="393" duration="320"/>
   <frame tileid="394" duration="320"/>
   <frame tileid="395" duration="320"/>
  </animation>
 </tile>
 <tile id="396" probability="1">
  <animation>
   <frame tileid="396" duration="320"/>
   <frame tileid="397" duration="320"/>
   <frame tileid="398" duration="320"/>
   <frame tileid="399" duration="320"/>
  </animation>
 </tile>
 <tile id="400" probability="1">
  <animation>
   <frame tileid="400" duration="320"/>
   <frame tileid="401" duration="320"/>
   <frame tileid="402" duration="320"/>
   <frame tileid="403" duration="320"/>
  </animation>
 </tile>
 <tile id="404" probability="1">
  <animation>
   <frame tileid="404" duration="320"/>
   <frame tileid="405" duration="320"/>
   <frame tileid="406" duration="320"/>
   <frame tileid="407" duration="320"/>
  </animation>
 </tile>
 <tile id="408" probability="1">
  <animation>
   <frame tileid="408" duration="320"/>
   <frame tileid="409" duration="320"/>
   <frame tileid="410" duration="320"/>
   <frame tileid="411" duration="320"/>
  </animation>
 </tile>
 <tile id="412" probability="1">
  <animation>
   <frame tileid="412" duration="320"/>
   <frame tileid="413" duration="320"/>
   <frame tileid="414" duration="320"/>
   <frame tileid="415" duration="320"/>
  </animation>
 </tile>
 <tile id="416" probability="1">
  <animation>
   <frame tileid="416" duration="320"/>
   <frame tileid="417" duration="320"/>
   <frame tileid="418" duration="320"/>
   <frame tileid="419" duration="320"/>
  </animation>
 </tile>
 <tile id="420" probability="1">
  <animation>
   <frame tileid="420" duration="320"/>
   <frame tileid="421" duration="320"/>
   <frame tileid="422" duration="320"/>
   <frame tileid="423" duration="320"/>
  </animation>
 </tile>
 <tile id="424" probability="1">
  <animation>
   <frame tileid="424" duration="320"/>
   <frame tileid="425" duration="320"/>
   <frame tileid="426" duration="320"/>
   <frame tileid="427" duration="320"/>
  </animation>
 </tile>
 <tile id="428" probability="1">
  <animation>
   <frame tileid="428" duration="320"/>
   <frame tileid="429" duration="320"/>
   <frame tileid="430" duration="320"/>
   <frame tileid="431" duration="320"/>
  </animation>
 </tile>
 <tile id="432" probability="1">
  <animation>
   <frame tileid="432" duration="320"/>
   <frame tileid="433" duration="320"/>
   <frame tileid="434" duration="320"/>
   <frame tileid="435" duration="320"/>
  </animation>
 </tile>
 <tile id="436" probability="1">
  <animation>
   <frame tileid="436" duration="320"/>
   <frame tileid="437" duration="320"/>
   <frame tileid="438" duration="320"/>
   <frame tileid="439" duration="320"/>
  </animation>
 </tile>
 <tile id="440" probability="1">
  <animation>
   <frame tileid="440" duration="320"/>
   <frame tileid="441" duration="320"/>
   <frame tileid="442" duration="320"/>
   <frame tileid="443" duration="320"/>
  </animation>
 </tile>
 <tile id="444" probability="1">
  <animation>
   <frame tileid="444" duration="320"/>
   <frame tileid="445" duration="320"/>
   <frame tileid="446" duration="320"/>
   <frame tileid="447" duration="320"/>
  </animation>
 </tile>
 <tile id="448" probability="1">
  <animation>
   <frame tileid="448" duration="320"/>
   <frame tileid="449" duration="320"/>
   <frame tileid="450" duration="320"/>
   <frame tileid="451" duration="320"/>
  </animation>
 </tile>
 <tile id="452" probability="1">
  <animation>
   <frame tileid="452" duration="320"/>
   <frame tileid="453" duration="320"/>
   <frame tileid="454" duration="320"/>
   <frame tileid="455" duration="320"/>
  </animation>
 </tile>
 <tile id="456" probability="1">
  <animation>
   <frame tileid="456" duration="320"/>
   <frame tileid="457" duration="320"/>
   <frame tileid="458" duration="320"/>
   <frame tileid="459" duration="320"/>
  </animation>
 </tile>
 <tile id="460" probability="1">
  <animation>
   <frame tileid="460" duration="320"/>
   <frame tileid="461" duration="320"/>
   <frame tileid="462" duration="320"/>
   <frame tileid="463" duration="320"/>
  </animation>
 </tile>
 <tile id="464" probability="1">
  <animation>
   <frame tileid="464" duration="320"/>
   <frame tileid="465" duration="320"/>
   <frame tileid="466" duration="320"/>
   <frame tileid="467" duration="320"/>
  </animation>
 </tile>
 <tile id="468" probability="1">
  <animation>
   <frame tileid="468" duration="320"/>
   <frame tileid="469" duration="320"/>
   <frame tileid="470" duration="320"/>
   <frame tileid="471" duration="320"/>
  </animation>
 </tile>
 <tile id="472" probability="1">
  <animation>
   <frame tileid="472" duration="320"/>
   <frame tileid="473" duration="320"/>
   <frame tileid="474" duration="320"/>
   <frame tileid="475" duration="320"/>
  </animation>
 </tile>
 <tile id="476" probability="1">
  <animation>
   <frame tileid="476" duration="320"/>
   <frame tileid="477" duration="320"/>
   <frame tileid="478" duration="320"/>
   <frame tileid="479" duration="320"/>
  </animation>
 </tile>
 <tile id="480" probability="1">
  <animation>
   <frame tileid="480" duration="320"/>
   <frame tileid="481" duration="320"/>
   <frame tileid="482" duration="320"/>
   <frame tileid="483" duration="320"/>
  </animation>
 </tile>
 <tile id="484" probability="1">
  <animation>
   <frame tileid="484" duration="320"/>
   <frame tileid="485" duration="320"/>
   <frame tileid="486" duration="320"/>
   <frame tileid="487" duration="320"/>
  </animation>
 </tile>
 <tile id="488" probability="1">
  <animation>
   <frame tileid="488" duration="320"/>
   <frame tileid="489" duration="320"/>
   <frame tileid="490" duration="320"/>
   <frame tileid="491" duration="320"/>
  </animation>
 </tile>
 <tile id="492" probability="1">
  <animation>
   <frame tileid="492" duration="320"/>
   <frame tileid="493" duration="320"/>
   <frame tileid="494" duration="320"/>
   <frame tileid="495" duration="320"/>
  </animation>
 </tile>
 <tile id="496" probability="1">
  <animation>
   <frame tileid="496" duration="320"/>
   <frame tileid="497" duration="320"/>
   <frame tileid="498" duration="320"/>
   <frame tileid="499" duration="320"/>
  </animation>
 </tile>
 <tile id="500" probability="1">
  <animation>
   <frame tileid="500" duration="320"/>
   <frame tileid="501" duration="320"/>
   <frame tileid="502" duration="320"/>
   <frame tileid="503" duration="320"/>
  </animation>
 </tile>
 <tile id="504" probability="1">
  <animation>
   <frame tileid="504" duration="320"/>
   <frame tileid="505" duration="320"/>
   <frame tileid="506" duration="320"/>
   <frame tileid="507" duration="320"/>
  </animation>
 </tile>
 <tile id="508" probability="1">
  <animation>
   <frame tileid="508" duration="320"/>
   <frame tileid="509" duration="320"/>
   <frame tileid="510" duration="320"/>
   <frame tileid="511" duration="320"/>
  </animation>
 </tile>
 <tile id="558">
  <properties>
   <property name="ground" value="slate"/>
  </properties>
 </tile>
 <tile id="559">
  <properties>
   <property name="ground" value="slate"/>
  </properties>
 </tile>
 <tile id="560">
  <properties>
   <property name="ground" value="slate"/>
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <tile id="565">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="ground" value="planks"/>
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="ground" value="ice"/>
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="ground" value="ice"/>
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="ground" value="ice"/>
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="ground" value="ice"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="shore" type="corner" tile="-1">
   <wangcolor name="deep" color="#1b4f86" tile="0" probability="1">
    <properties>
     <property name="ground" value="deep"/>
    </properties>
   </wangcolor>
   <wangcolor name="sea" color="#2478a8" tile="1" probability="1">
    <properties>
     <property name="ground" value="sea"/>
    </properties>
   </wangcolor>
   <wangcolor name="shallows" color="#35a7c0" tile="16" probability="1">
    <properties>
     <property name="ground" value="shallows"/>
    </properties>
   </wangcolor>
   <wangcolor name="flats" color="#717891" tile="31" probability="1">
    <properties>
     <property name="ground" value="shingle_flats"/>
    </properties>
   </wangcolor>
   <wangcolor name="foreshore" color="#8992a6" tile="55" probability="1">
    <properties>
     <property name="ground" value="shingle_foreshore"/>
    </properties>
   </wangcolor>
   <wangcolor name="sand" color="#8992a6" tile="88" probability="1">
    <properties>
     <property name="ground" value="shingle"/>
    </properties>
   </wangcolor>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="2" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="4" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="5" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="6" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="8" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="9" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="10" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="13" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="14" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="16" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="17" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="18" wangid="0,2,0,3,0,3,0,3"/>
   <wangtile tileid="19" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="20" wangid="0,3,0,3,0,2,0,3"/>
   <wangtile tileid="21" wangid="0,3,0,3,0,2,0,2"/>
   <wangtile tileid="22" wangid="0,2,0,3,0,2,0,3"/>
   <wangtile tileid="23" wangid="0,2,0,3,0,2,0,2"/>
   <wangtile tileid="24" wangid="0,3,0,2,0,3,0,3"/>
   <wangtile tileid="25" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="26" wangid="0,2,0,2,0,3,0,3"/>
   <wangtile tileid="27" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="28" wangid="0,3,0,2,0,2,0,3"/>
   <wangtile tileid="29" wangid="0,3,0,2,0,2,0,2"/>
   <wangtile tileid="30" wangid="0,2,0,2,0,2,0,3"/>
   <wangtile tileid="31" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="32" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="33" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="34" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="35" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="36" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="37" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="38" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="39" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="40" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="41" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="42" wangid="0,3,0,4,0,4,0,4"/>
   <wangtile tileid="43" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="44" wangid="0,4,0,4,0,3,0,4"/>
   <wangtile tileid="45" wangid="0,4,0,4,0,3,0,3"/>
   <wangtile tileid="46" wangid="0,3,0,4,0,3,0,4"/>
   <wangtile tileid="47" wangid="0,3,0,4,0,3,0,3"/>
   <wangtile tileid="48" wangid="0,4,0,3,0,4,0,4"/>
   <wangtile tileid="49" wangid="0,4,0,3,0,4,0,3"/>
   <wangtile tileid="50" wangid="0,3,0,3,0,4,0,4"/>
   <wangtile tileid="51" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="52" wangid="0,4,0,3,0,3,0,4"/>
   <wangtile tileid="53" wangid="0,4,0,3,0,3,0,3"/>
   <wangtile tileid="54" wangid="0,3,0,3,0,3,0,4"/>
   <wangtile tileid="55" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="56" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="57" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="58" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="59" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="60" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="61" wangid="0,5,0,5,0,5,0,5"/>
   <wangtile tileid="62" wangid="0,5,0,5,0,5,0,4"/>
   <wangtile tileid="63" wangid="0,5,0,5,0,5,0,4"/>
   <wangtile tileid="64" wangid="0,4,0,5,0,5,0,5"/>
   <wangtile tileid="65" wangid="0,4,0,5,0,5,0,5"/>
   <wangtile tileid="66" wangid="0,4,0,5,0,5,0,4"/>
   <wangtile tileid="67" wangid="0,4,0,5,0,5,0,4"/>
   <wangtile tileid="68" wangid="0,5,0,5,0,4,0,5"/>
   <wangtile tileid="69" wangid="0,5,0,5,0,4,0,5"/>
   <wangtile tileid="70" wangid="0,5,0,5,0,4,0,4"/>
   <wangtile tileid="71" wangid="0,5,0,5,0,4,0,4"/>
   <wangtile tileid="72" wangid="0,4,0,5,0,4,0,5"/>
   <wangtile tileid="73" wangid="0,4,0,5,0,4,0,4"/>
   <wangtile tileid="74" wangid="0,4,0,5,0,4,0,4"/>
   <wangtile tileid="75" wangid="0,5,0,4,0,5,0,5"/>
   <wangtile tileid="76" wangid="0,5,0,4,0,5,0,5"/>
   <wangtile tileid="77" wangid="0,5,0,4,0,5,0,4"/>
   <wangtile tileid="78" wangid="0,4,0,4,0,5,0,5"/>
   <wangtile tileid="79" wangid="0,4,0,4,0,5,0,5"/>
   <wangtile tileid="80" wangid="0,4,0,4,0,5,0,4"/>
   <wangtile tileid="81" wangid="0,4,0,4,0,5,0,4"/>
   <wangtile tileid="82" wangid="0,5,0,4,0,4,0,5"/>
   <wangtile tileid="83" wangid="0,5,0,4,0,4,0,5"/>
   <wangtile tileid="84" wangid="0,5,0,4,0,4,0,4"/>
   <wangtile tileid="85" wangid="0,5,0,4,0,4,0,4"/>
   <wangtile tileid="86" wangid="0,4,0,4,0,4,0,5"/>
   <wangtile tileid="87" wangid="0,4,0,4,0,4,0,5"/>
   <wangtile tileid="88" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="89" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="90" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="91" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="92" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="93" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="94" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="95" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="96" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="97" wangid="0,6,0,6,0,6,0,6"/>
   <wangtile tileid="98" wangid="0,6,0,6,0,6,0,5"/>
   <wangtile tileid="99" wangid="0,6,0,6,0,6,0,5"/>
   <wangtile tileid="100" wangid="0,5,0,6,0,6,0,6"/>
   <wangtile tileid="101" wangid="0,5,0,6,0,6,0,6"/>
   <wangtile tileid="102" wangid="0,5,0,6,0,6,0,5"/>
   <wangtile tileid="103" wangid="0,5,0,6,0,6,0,5"/>
   <wangtile tileid="104" wangid="0,6,0,6,0,5,0,6"/>
   <wangtile tileid="105" wangid="0,6,0,6,0,5,0,6"/>
   <wangtile tileid="106" wangid="0,6,0,6,0,5,0,5"/>
   <wangtile tileid="107" wangid="0,6,0,6,0,5,0,5"/>
   <wangtile tileid="108" wangid="0,5,0,6,0,5,0,6"/>
   <wangtile tileid="109" wangid="0,5,0,6,0,5,0,5"/>
   <wangtile tileid="110" wangid="0,5,0,6,0,5,0,5"/>
   <wangtile tileid="111" wangid="0,6,0,5,0,6,0,6"/>
   <wangtile tileid="112" wangid="0,6,0,5,0,6,0,6"/>
   <wangtile tileid="113" wangid="0,6,0,5,0,6,0,5"/>
   <wangtile tileid="114" wangid="0,5,0,5,0,6,0,6"/>
   <wangtile tileid="115" wangid="0,5,0,5,0,6,0,6"/>
   <wangtile tileid="116" wangid="0,5,0,5,0,6,0,5"/>
   <wangtile tileid="117" wangid="0,5,0,5,0,6,0,5"/>
   <wangtile tileid="118" wangid="0,6,0,5,0,5,0,6"/>
   <wangtile tileid="119" wangid="0,6,0,5,0,5,0,6"/>
   <wangtile tileid="120" wangid="0,6,0,5,0,5,0,5"/>
   <wangtile tileid="121" wangid="0,6,0,5,0,5,0,5"/>
   <wangtile tileid="122" wangid="0,5,0,5,0,5,0,6"/>
   <wangtile tileid="123" wangid="0,5,0,5,0,5,0,6"/>
  </wangset>
  <wangset name="grass" type="corner" tile="-1">
   <wangcolor name="grass" color="#e5eff9" tile="124" probability="1">
    <properties>
     <property name="ground" value="snow"/>
    </properties>
   </wangcolor>
   <wangcolor name="shade" color="#bed2ec" tile="172" probability="1">
    <properties>
     <property name="ground" value="drift"/>
    </properties>
   </wangcolor>
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="128" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="130" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="132" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="136" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="137" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="138" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="139" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="140" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="141" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="142" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="144" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="145" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="146" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="148" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="149" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="150" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="151" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="153" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="154" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="155" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="156" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="157" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="158" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="159" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="160" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="161" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="162" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="163" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="164" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="165" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="166" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="167" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="168" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="169" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="170" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="171" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="172" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="173" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="174" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="175" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="176" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="177" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="178" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="179" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="180" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="181" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="182" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="183" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="184" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="185" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="186" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="187" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="188" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="189" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="190" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="191" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="192" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="193" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="194" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="195" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="196" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="197" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="198" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="199" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="200" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="201" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="202" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="203" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="204" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="205" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="206" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="207" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="208" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="209" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="210" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="211" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="212" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="213" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="214" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="215" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="216" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="217" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="218" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="219" wangid="0,1,0,1,0,1,0,2"/>
  </wangset>
  <wangset name="path" type="corner" tile="-1">
   <wangcolor name="path" color="#b9c9e7" tile="220" probability="1">
    <properties>
     <property name="ground" value="trodden_snow"/>
    </properties>
   </wangcolor>
   <wangtile tileid="220" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="221" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="222" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="223" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="224" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="225" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="226" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="227" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="228" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="230" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="231" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="232" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="233" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="234" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="235" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="236" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="237" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="238" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="239" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="240" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="241" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="242" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="243" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="244" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="245" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="246" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="247" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="248" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="249" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="250" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="251" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="252" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="253" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="254" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="255" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="256" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="257" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="258" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="259" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="260" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="261" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="262" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="263" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="264" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="265" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="paving" type="corner" tile="-1">
   <wangcolor name="paving" color="#7c8ab2" tile="266" probability="1">
    <properties>
     <property name="ground" value="slate"/>
    </properties>
   </wangcolor>
   <wangtile tileid="266" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="267" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="268" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="269" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="270" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="271" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="272" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="273" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="274" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="275" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="276" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="277" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="278" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="279" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="280" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="281" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="282" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="283" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="284" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="285" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="286" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="287" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="288" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="289" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="290" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="291" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="292" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="293" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="294" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="295" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="296" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="297" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="298" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="299" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="300" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="301" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="302" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="303" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="304" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="305" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="306" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="307" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="308" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="309" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="310" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="311" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
  <wangset name="pond" type="corner" tile="-1">
   <wangcolor name="pond" color="#377dae" tile="312" probability="1">
    <properties>
     <property name="ground" value="pond"/>
    </properties>
   </wangcolor>
   <wangcolor name="pond_deep" color="#1d598e" tile="436" probability="1">
    <properties>
     <property name="ground" value="pond_deep"/>
    </properties>
   </wangcolor>
   <wangtile tileid="312" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="316" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="320" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="324" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="332" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="336" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="340" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="344" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="348" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="352" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="356" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="360" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="364" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="368" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="372" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="376" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="380" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="384" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="388" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="392" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="396" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="400" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="404" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="408" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="412" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="416" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="420" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="424" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="428" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="432" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="436" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="440" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="444" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="448" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="452" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="456" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="460" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="464" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="468" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="472" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="476" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="480" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="484" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="488" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="492" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="496" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="500" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="504" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="508" wangid="0,1,0,1,0,1,0,2"/>
  </wangset>
  <wangset name="cliff" type="corner" tile="-1">
   <wangcolor name="cliff" color="#3b688f" tile="512" probability="1">
    <properties>
     <property name="ground" value="ice_cliff"/>
    </properties>
   </wangcolor>
   <wangtile tileid="512" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="513" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="514" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="515" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="516" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="517" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="518" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="519" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="520" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="521" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="522" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="523" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="524" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="525" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="526" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="527" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="528" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="529" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="530" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="531" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="532" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="533" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="534" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="535" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="536" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="537" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="538" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="539" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="540" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="541" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="542" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="543" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="544" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="545" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="546" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="547" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="548" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="549" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="550" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="551" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="552" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="553" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="554" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="555" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="556" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="557" wangid="0,0,0,0,0,0,0,1"/>
  </wangset>
 </wangsets>
</tileset>
