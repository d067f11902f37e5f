id: craving-faerie-nectar
name: Faerie Nectar
ruleset: craving
class: hallucinogen
genre: fantasy
price: 100
img: modules/comedown/icons/honey-jar.svg
description: One taste from the Fair Folk's table, and no glamour holds. For a day afterwards, mortal food and company
  give no pleasure. Those it catches, it catches wholly.
onset: 1 minute
duration: 1d4 hours
benefit:
  modifiers:
    - stat: chaChecks
      value: 2
    - stat: saves
      value: 5
      against: glamours
    - stat: checks
      value: 5
      against: glamours
drawback:
  modifiers:
    - stat: intChecks
      value: -1
onsetFeeling: You taste a summer that never was.
highFeeling: You hear the music under the hill.
withdrawalFeeling: All food is ash in your mouth.
rules:
  potency: 4
  addictionModifier: -1
  interval: 1 week
  startsMajor: true
