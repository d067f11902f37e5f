id: plain-pilgrims-tea
name: Pilgrim's Tea
ruleset: plain
class: cure
genre: fantasy
img: modules/comedown/icons/teapot-leaves.svg
price: 10
description: A bitter brew that hospices give to those who arrive shaking. It gets them through the night.
onset: 10 minutes
duration: until dawn
benefit:
  cures:
    - ends: withdrawal
onsetFeeling: Bitterness coats your tongue.
highFeeling: You feel that you can last until morning.
