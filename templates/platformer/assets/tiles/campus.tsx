<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="campus" tilewidth="16" tileheight="16" tilecount="416" columns="16">
 <image source="campus.png" width="256" height="416"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="16" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="17" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="18" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="19" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="20" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="21" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="48" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="49" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="50" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="51" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="52" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="53" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="73">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="74">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="75">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="76">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="77">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="78">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="79">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="80" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="81" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="82" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="83" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="84" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="85" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="86">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="87">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="88">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="89">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="90">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="91">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="92">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="93">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="94">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="95">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="96">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="97">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="98">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="99">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="100">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="101">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="102">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="103">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="104">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="105">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="106">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="107">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="108">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="109">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="110">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="111">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="112" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="113" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="114" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="115" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="116" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="117" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="118">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="119">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="120">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="121">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="122">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="123">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="124">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="125">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="126">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="127">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="128">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="129">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="130">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="131">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="132">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="133">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="134">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="135">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="136">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="137">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="138">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="139">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="140">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="141">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="142">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="143">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="144" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="145" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="146" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="147" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="148" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="149" probability="0.4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="150">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="151">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="152">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="153">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="154">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="155">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="156">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="157">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="158">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="159">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="176" probability="0.4"/>
 <tile id="177" probability="0.4"/>
 <tile id="178" probability="0.4"/>
 <tile id="179" probability="0.4"/>
 <tile id="180" probability="0.4"/>
 <tile id="181" probability="0.4"/>
 <tile id="208" probability="0.4"/>
 <tile id="209" probability="0.4"/>
 <tile id="210" probability="0.4"/>
 <tile id="211" probability="0.4"/>
 <tile id="212" probability="0.4"/>
 <tile id="213" probability="0.4"/>
 <tile id="240" probability="0.4"/>
 <tile id="241" probability="0.4"/>
 <tile id="242" probability="0.4"/>
 <tile id="243" probability="0.4"/>
 <tile id="244" probability="0.4"/>
 <tile id="245" probability="0.4"/>
 <tile id="272" probability="0.4"/>
 <tile id="273" probability="0.4"/>
 <tile id="274" probability="0.4"/>
 <tile id="275" probability="0.4"/>
 <tile id="276" probability="0.4"/>
 <tile id="277" probability="0.4"/>
 <tile id="304" probability="0.4"/>
 <tile id="305" probability="0.4"/>
 <tile id="306" probability="0.4"/>
 <tile id="307" probability="0.4"/>
 <tile id="308" probability="0.4"/>
 <tile id="309" probability="0.4"/>
 <tile id="336" probability="0.4"/>
 <tile id="337" probability="0.4"/>
 <tile id="338" probability="0.4"/>
 <tile id="339" probability="0.4"/>
 <tile id="340" probability="0.4"/>
 <tile id="341" probability="0.4"/>
 <tile id="352">
  <objectgroup draworder="index">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="353">
  <objectgroup draworder="index">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="354">
  <objectgroup draworder="index">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="355">
  <objectgroup draworder="index">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="356">
  <objectgroup draworder="index">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="357">
  <objectgroup draworder="index">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="358">
  <objectgroup draworder="index">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="359">
  <objectgroup draworder="index">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="360">
  <objectgroup draworder="index">
   <object id="1" type="one_way" x="0" y="0" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="361" type="hazard"/>
 <tile id="368" type="hazard">
  <animation>
   <frame tileid="368" duration="160"/>
   <frame tileid="369" duration="160"/>
   <frame tileid="370" duration="160"/>
   <frame tileid="371" duration="160"/>
  </animation>
 </tile>
 <tile id="369" type="hazard"/>
 <tile id="370" type="hazard"/>
 <tile id="371" type="hazard"/>
 <tile id="372" type="hazard">
  <animation>
   <frame tileid="372" duration="160"/>
   <frame tileid="373" duration="160"/>
   <frame tileid="374" duration="160"/>
   <frame tileid="375" duration="160"/>
  </animation>
 </tile>
 <tile id="373" type="hazard"/>
 <tile id="374" type="hazard"/>
 <tile id="375" type="hazard"/>
 <tile id="376" type="hazard">
  <animation>
   <frame tileid="376" duration="160"/>
   <frame tileid="377" duration="160"/>
   <frame tileid="378" duration="160"/>
   <frame tileid="379" duration="160"/>
  </animation>
 </tile>
 <tile id="377" type="hazard"/>
 <tile id="378" type="hazard"/>
 <tile id="379" type="hazard"/>
 <tile id="380" type="hazard">
  <animation>
   <frame tileid="380" duration="160"/>
   <frame tileid="381" duration="160"/>
   <frame tileid="382" duration="160"/>
   <frame tileid="383" duration="160"/>
  </animation>
 </tile>
 <tile id="381" type="hazard"/>
 <tile id="382" type="hazard"/>
 <tile id="383" type="hazard"/>
 <wangsets>
  <wangset name="brick" type="edge" tile="9">
   <wangcolor name="brick" color="#6d3340" tile="9" probability="1"/>
   <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="17" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="18" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="0,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="stone" type="edge" tile="41">
   <wangcolor name="stone" color="#615a6f" tile="41" probability="1"/>
   <wangtile tileid="32" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="33" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="35" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="36" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="37" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="38" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="39" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="40" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="41" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="43" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="44" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="45" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="46" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="48" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="49" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="50" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="51" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="52" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="53" wangid="0,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="grass" type="edge" tile="73">
   <wangcolor name="grass" color="#553230" tile="73" probability="1"/>
   <wangtile tileid="64" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="65" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="66" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="67" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="68" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="69" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="70" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="71" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="72" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="73" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="74" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="75" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="76" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="77" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="78" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="80" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="81" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="82" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="83" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="84" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="85" wangid="0,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="steel" type="edge" tile="105">
   <wangcolor name="steel" color="#4b5672" tile="105" probability="1"/>
   <wangtile tileid="96" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="97" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="98" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="99" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="100" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="101" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="102" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="103" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="104" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="105" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="106" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="107" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="108" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="109" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="110" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="112" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="113" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="114" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="115" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="116" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="117" wangid="0,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="slate" type="edge" tile="137">
   <wangcolor name="slate" color="#174e56" tile="137" probability="1"/>
   <wangtile tileid="128" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="129" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="130" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="131" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="132" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="133" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="134" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="135" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="136" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="137" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="138" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="139" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="140" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="141" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="142" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="144" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="145" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="146" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="147" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="148" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="149" wangid="0,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="back brick" type="edge" tile="169">
   <wangcolor name="back brick" color="#3b1c32" tile="169" probability="1"/>
   <wangtile tileid="160" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="161" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="162" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="163" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="164" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="165" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="166" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="167" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="168" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="169" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="170" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="171" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="172" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="173" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="174" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="176" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="177" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="178" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="179" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="180" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="181" wangid="0,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="back stone" type="edge" tile="201">
   <wangcolor name="back stone" color="#212848" tile="201" probability="1"/>
   <wangtile tileid="192" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="193" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="194" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="195" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="196" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="197" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="198" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="199" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="200" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="201" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="202" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="203" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="204" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="205" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="206" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="208" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="209" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="210" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="211" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="212" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="213" wangid="0,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="panel" type="edge" tile="233">
   <wangcolor name="panel" color="#3c2228" tile="233" probability="1"/>
   <wangtile tileid="224" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="225" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="226" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="227" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="228" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="229" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="230" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="231" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="232" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="233" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="234" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="235" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="236" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="237" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="238" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="240" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="241" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="242" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="243" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="244" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="245" wangid="0,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="lab" type="edge" tile="265">
   <wangcolor name="lab" color="#0c2530" tile="265" probability="1"/>
   <wangtile tileid="256" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="257" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="258" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="259" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="260" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="261" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="262" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="263" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="264" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="265" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="266" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="267" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="268" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="269" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="270" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="272" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="273" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="274" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="275" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="276" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="277" wangid="0,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="shelf" type="edge" tile="297">
   <wangcolor name="shelf" color="#194b35" tile="297" probability="1"/>
   <wangtile tileid="288" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="289" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="290" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="291" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="292" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="293" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="294" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="295" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="296" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="297" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="298" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="299" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="300" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="301" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="302" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="304" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="305" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="306" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="307" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="308" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="309" wangid="0,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="wallpaper" type="edge" tile="329">
   <wangcolor name="wallpaper" color="#17102e" tile="329" probability="1"/>
   <wangtile tileid="320" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="321" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="322" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="323" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="324" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="325" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="326" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="327" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="328" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="329" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="330" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="331" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="332" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="333" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="334" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="336" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="337" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="338" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="339" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="340" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="341" wangid="0,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
