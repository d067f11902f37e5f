id: severity-scholars-tea
name: Scholar's Tea
ruleset: severity
class: stimulant
genre: fantasy
img: modules/comedown/icons/teapot-leaves.svg
price: 8
description: A bitter black brew that has carried many an apprentice through an examination, and into a splitting headache.
onset: 20 minutes
duration: 2 hours
benefit:
  modifiers:
    - stat: intChecks
      value: 2
crash:
  modifiers:
    - stat: intChecks
      value: -2
    - stat: wisChecks
      value: -2
crashDuration: 1d4 hours
onsetFeeling: Your thoughts begin to sort themselves.
highFeeling: You feel the answer within reach.
crashFeeling: Your head is splitting.
withdrawalFeeling: The simplest word escapes you.
rules:
  dc: 11
  route: ingested
