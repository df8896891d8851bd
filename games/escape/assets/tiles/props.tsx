<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="112" tileheight="100" tilecount="48" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="16" height="28" source="props/window_dark.png"/>
 </tile>
 <tile id="1">
  <image width="16" height="28" source="props/window_lit.png"/>
 </tile>
 <tile id="2">
  <image width="16" height="28" source="props/window_curtain.png"/>
 </tile>
 <tile id="3">
  <image width="16" height="28" source="props/window_cat.png"/>
 </tile>
 <tile id="4">
  <image width="16" height="28" source="props/window_blue.png"/>
 </tile>
 <tile id="5">
  <image width="16" height="28" source="props/lancet_dark.png"/>
 </tile>
 <tile id="6">
  <image width="16" height="28" source="props/lancet_lit.png"/>
 </tile>
 <tile id="7">
  <image width="84" height="100" source="props/oak.png"/>
 </tile>
 <tile id="8">
  <image width="60" height="76" source="props/beech.png"/>
 </tile>
 <tile id="9">
  <image width="40" height="18" source="props/bush.png"/>
 </tile>
 <tile id="10">
  <image width="32" height="12" source="props/flowers.png"/>
 </tile>
 <tile id="11">
  <image width="26" height="44" source="props/ivy_long.png"/>
 </tile>
 <tile id="12">
  <image width="36" height="26" source="props/ivy_wide.png"/>
 </tile>
 <tile id="13">
  <image width="36" height="68" source="props/lamp.png"/>
 </tile>
 <tile id="14">
  <image width="28" height="34" source="props/pendant.png"/>
 </tile>
 <tile id="15">
  <image width="24" height="36" source="props/chimney.png"/>
 </tile>
 <tile id="16">
  <image width="26" height="40" source="props/aerial.png"/>
 </tile>
 <tile id="17">
  <image width="36" height="52" source="props/water_tank.png"/>
 </tile>
 <tile id="18">
  <image width="36" height="18" source="props/bench.png"/>
 </tile>
 <tile id="19">
  <image width="30" height="56" source="props/statue.png"/>
 </tile>
 <tile id="20">
  <image width="48" height="80" source="props/arch_stone.png"/>
 </tile>
 <tile id="21">
  <image width="48" height="80" source="props/arch_panel.png"/>
 </tile>
 <tile id="22">
  <image width="48" height="80" source="props/arch_paper.png"/>
 </tile>
 <tile id="23">
  <image width="64" height="48" source="props/lab_window.png"/>
 </tile>
 <tile id="24">
  <image width="48" height="34" source="props/lab_bench.png"/>
 </tile>
 <tile id="25">
  <image width="28" height="52" source="props/specimen.png"/>
 </tile>
 <tile id="26">
  <image width="56" height="32" source="props/blackboard.png"/>
 </tile>
 <tile id="27">
  <image width="22" height="28" source="props/portrait_1.png"/>
 </tile>
 <tile id="28">
  <image width="22" height="28" source="props/portrait_2.png"/>
 </tile>
 <tile id="29">
  <image width="44" height="30" source="props/desk.png"/>
 </tile>
 <tile id="30">
  <image width="20" height="44" source="props/banner.png"/>
 </tile>
 <tile id="31">
  <image width="62" height="62" source="props/gear_large.png"/>
 </tile>
 <tile id="32">
  <image width="36" height="36" source="props/gear_small.png"/>
 </tile>
 <tile id="33">
  <image width="96" height="96" source="props/clock.png"/>
 </tile>
 <tile id="34">
  <image width="38" height="38" source="props/bell.png"/>
 </tile>
 <tile id="35">
  <image width="60" height="52" source="props/boiler.png"/>
 </tile>
 <tile id="36">
  <image width="84" height="64" source="props/observatory.png"/>
 </tile>
 <tile id="37">
  <image width="34" height="36" source="props/dish.png"/>
 </tile>
 <tile id="38">
  <image width="34" height="30" source="props/crates.png"/>
 </tile>
 <tile id="39">
  <image width="12" height="14" source="props/cone.png"/>
 </tile>
 <tile id="40">
  <image width="48" height="60" source="props/palm.png"/>
 </tile>
 <tile id="41">
  <image width="30" height="20" source="props/bicycle.png"/>
 </tile>
 <tile id="42">
  <image width="112" height="84" source="props/gate.png"/>
 </tile>
 <tile id="43">
  <image width="34" height="26" source="props/cab.png"/>
 </tile>
 <tile id="44">
  <image width="64" height="30" source="props/load.png"/>
 </tile>
 <tile id="45">
  <image width="96" height="64" source="props/bridge_end.png"/>
 </tile>
 <tile id="46">
  <image width="96" height="64" source="props/bridge_start.png"/>
 </tile>
 <tile id="47">
  <image width="23" height="11" source="props/exit_sign.png"/>
 </tile>
</tileset>
