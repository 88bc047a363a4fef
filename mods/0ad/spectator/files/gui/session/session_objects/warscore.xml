<?xml version="1.0" encoding="UTF-8"?>
<object name="warscore" ghost="true">
  <object name="warscoreToggle" hotkey="warscore.toggle" ghost="true"/>
  <object name="warscorePin" hotkey="warscore.pin" ghost="true"/>

  <object name="warscoreCaption" type="text" hidden="true" ghost="true" sprite="color: 12 14 18 200"
    font="sans-bold-20" textcolor="255 255 255" text_align="center" text_valign="center" buffer_zone="6"/>

  <object name="warscorePanel" type="image" hidden="true" ghost="true" sprite="color: 12 14 18 200" size="100%-356 64 100%-56 160">
    <object type="image" ghost="true" sprite="color: 255 214 120 255" size="0 0 100% 2"/>
    <object type="text" ghost="true" size="5 5 150 27" font="sans-12" textcolor="190 190 190" text_valign="center" buffer_zone="5">Standings</object>
    <object type="text" ghost="true" size="150 5 100%-70 27" font="sans-12" textcolor="190 190 190" text_align="right" text_valign="center" buffer_zone="5">Pop.</object>
    <object type="text" ghost="true" size="100%-70 5 100%-5 27" font="sans-12" textcolor="190 190 190" text_align="right" text_valign="center" buffer_zone="5">Score</object>
    <object ghost="true">
      <repeat count="12">
        <object name="warscoreRow[n]" ghost="true">
          <object name="warscoreColor[n]" type="image" ghost="true" size="10 4 22 16"/>
          <object name="warscoreName[n]" type="text" ghost="true" size="23 0 100%-20 100%" font="sans-bold-14" text_valign="center" buffer_zone="5"/>
          <object name="warscorePopulation[n]" type="text" ghost="true" size="100%-130 0 100%-70 100%" font="sans-14" text_align="right" text_valign="center" buffer_zone="5"/>
          <object name="warscoreScore[n]" type="text" ghost="true" size="100%-80 0 100%-5 100%" font="sans-bold-14" text_align="right" text_valign="center" buffer_zone="5"/>
        </object>
      </repeat>
    </object>
    <object name="warscoreBattles" type="text" ghost="true" font="sans-13" textcolor="255 255 255" buffer_zone="5"/>
  </object>
</object>
