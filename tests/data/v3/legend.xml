<legend version="1">
 <layer name="sky"/>
 <kind name="lava" role="nothing"/>
 <kind name="&#60;é> ; &#34;#1&#34; &#38; co" role="slope_up"/>
 <goal x="40" y="12.5"/>
</legend>
