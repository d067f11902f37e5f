id: severity-giggle-gas
name: Giggle Gas
ruleset: severity
class: painkiller
genre: modern
img: modules/comedown/icons/gas-mask.svg
price: 35
description: A hissing canister that makes pain seem very funny to everyone in the room.
onset: 1 minute
duration: 10 minutes
benefit:
  modifiers:
    - stat: saves
      value: 4
      against: pain
    - stat: saves
      value: 2
      against: fear
drawback:
  chances:
    - percent: 10
      text: The turn is lost to helpless laughter.
crash:
  conditions:
    - sickened
crashDuration: 1d6 minutes
onsetFeeling: Something tickles at the back of your nose.
highFeeling: It hurts, and that is hilarious.
crashFeeling: Your ribs ache, and the joke is over.
withdrawalFeeling: Nothing is funny any more.
rules:
  dc: 12
  route: vapor
  linger: 5 rounds
