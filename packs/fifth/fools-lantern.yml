id: fifth-fools-lantern
name: Fool's Lantern
ruleset: fifth
class: hallucinogen
genre: fantasy
img: modules/comedown/icons/lantern-flame.svg
price: 45
description: A glowing marsh flower, swallowed on a dare at midsummer. The fey decide what happens next.
onset: 1 round
duration: 10 minutes
outcomes:
  - name: Thistledown
    duration: 1 minute
    effect:
      modifiers:
        - stat: speed.fly
          atLeast: 20
  - name: Silver tongue
    effect:
      modifiers:
        - stat: chaChecks
          value: 2
  - name: Dazzling lights
    duration: 1 minute
    effect:
      conditions:
        - blinded
  - name: Fairy sleep
    effect:
      conditions:
        - unconscious
onsetFeeling: A green light bobs just out of sight.
highFeeling: You feel someone laughing, close by.
withdrawalFeeling: The nights seem very plain.
rules:
  dc: 12
