<?xml version="1.0" encoding="utf-8"?>
<!-- Holds one plot. A radius of 16 m reaches the eight squares around its own, and no further. The weight is under that
     of any building but a civic centre, and at the plot's corners is still above a civic centre's from 40 m. -->
<Entity>
  <Ownership/>
  <Position>
    <Altitude>0</Altitude>
    <Anchor>upright</Anchor>
    <Floating>false</Floating>
    <FloatDepth>0</FloatDepth>
    <TurnRate>1</TurnRate>
  </Position>
  <TerritoryInfluence>
    <!-- Otherwise the claim is cut off, and its owner's own outposts decay on it. -->
    <Root>true</Root>
    <Radius>16</Radius>
    <Weight>28000</Weight>
  </TerritoryInfluence>
</Entity>
