# The magic that every adventurer has heard of. Unlike `magic-items`, each may turn up many times.
ordinary-magic:
  - name: a potion of healing
    tone: plain
    weight: 12
    power: 1
    consumable: true
    text: Restores <term cure>, or ends paralysis.
  - name: a potion of invisibility
    tone: plain
    weight: 3
    power: 2
    consumable: true
    text: The drinker is unseen until they attack or work magic. Lasts 1d6+6 turns.
  - name: a potion of levitation
    tone: plain
    weight: 3
    power: 2
    consumable: true
    text: The drinker rises or sinks up to sixty feet a round. Lasts 1d6+6 turns.
  - name: a potion of growth
    tone: plain
    weight: 3
    power: 2
    consumable: true
    text: The drinker is twice as tall, and their blows do double damage. Lasts 1d6+6 turns.
  - name: a potion of diminution
    tone: plain
    weight: 2
    power: 2
    consumable: true
    text: The drinker is six inches tall, and if still is overlooked nine times in ten. Lasts 1d6+6 turns.
  - name: a potion of gaseous form
    tone: plain
    weight: 2
    power: 3
    consumable: true
    text: The drinker drops everything and seeps about as a vapour, which cannot attack and only magic harms. Lasts 1d6+6 turns.
  - name: a potion of fire resistance
    tone: plain
    weight: 2
    power: 2
    consumable: true
    text: Ordinary fire is harmless. Against magical fire, saves are 2 easier and each die of damage does 1 less. Lasts 1d6+6 turns.
  - name: a potion of speed
    tone: plain
    weight: 3
    power: 3
    consumable: true
    text: The drinker moves and attacks twice as fast. Lasts 1d6+6 turns.
  - name: a potion of flying
    tone: plain
    weight: 2
    power: 3
    consumable: true
    text: The drinker flies at three times a walking pace. Lasts 1d6+6 turns.
  - name: a potion of giant strength
    tone: plain
    weight: 2
    power: 4
    consumable: true
    text: Weapons do double damage, and a boulder thrown up to 200 feet does <damage 3d6>. Lasts 1d6+6 turns.
  - name: a potion of invulnerability
    tone: plain
    power: 4
    consumable: true
    text: Gives <armour +2>, and saves are 2 easier. Lasts 1d6+6 turns. A second within the week gives equal penalties instead.
  - name: a potion of poison
    tone: plain
    power: 1
    consumable: true
    text: It passes for a potion of healing. Whoever so much as sips must <save con> or die.
  - name: a scroll of protection from undead
    tone: plain
    weight: 3
    power: 3
    consumable: true
    text: Anyone may read it. For an hour, or until someone inside strikes at them, a circle ten feet around the reader bars 2d12 undead of up to 3 <term hd>, 2d6 of up to 5, or 1d6 greater.
  - name: a scroll of protection from lycanthropes
    tone: plain
    power: 3
    consumable: true
    text: Anyone may read it. For an hour, or until someone inside strikes at them, a circle ten feet around the reader bars 1d10 were-beasts of up to 3 <term hd>, 1d8 of up to 5, or 1d4 greater.
  - name: a scroll of protection from magic
    tone: plain
    power: 5
    consumable: true
    text: Anyone may read it. For 1d4 turns no spell passes in or out of a circle ten feet around the reader.
  - name: a sword +1
    bulky: true
    tone: plain
    weight: 7
    power: 1
    text: A magic weapon, with <attack +1> and 1 more damage.
  - name: a dagger +1
    tone: plain
    weight: 3
    power: 1
    text: A magic weapon, with <attack +1> and 1 more damage.
  - name: a mace +1
    bulky: true
    tone: plain
    weight: 3
    power: 1
    text: A magic weapon, with <attack +1> and 1 more damage.
  - name: an axe +1
    bulky: true
    tone: plain
    weight: 2
    power: 1
    text: A magic weapon, with <attack +1> and 1 more damage.
  - name: a spear +1
    bulky: true
    tone: plain
    weight: 2
    power: 1
    text: A magic weapon, with <attack +1> and 1 more damage.
  - name: a bow +1
    bulky: true
    tone: plain
    power: 1
    text: A magic weapon, with <attack +1>.
  - name: a sword +2
    bulky: true
    tone: plain
    weight: 3
    power: 5
    text: A magic weapon, with <attack +2> and 2 more damage.
  - name: a war hammer +2
    bulky: true
    tone: plain
    power: 5
    text: A magic weapon, with <attack +2> and 2 more damage.
  - name: a sword +3
    bulky: true
    tone: plain
    weight: 2
    power: 8
    text: A magic weapon, with <attack +3> and 3 more damage.
  - name: ten arrows +1
    bulky: true
    tone: plain
    weight: 3
    power: 1
    consumable: true
    text: Each has <attack +1> and does 1 more damage.
  - name: a shield +1
    bulky: true
    tone: plain
    weight: 5
    power: 2
    text: It gives <armour +1> over the ordinary kind.
  - name: leather armour +1
    bulky: true
    tone: plain
    weight: 2
    power: 2
    text: It gives <armour +1> over the ordinary kind.
  - name: chainmail +1
    bulky: true
    tone: plain
    weight: 3
    power: 2
    text: It gives <armour +1> over the ordinary kind.
  - name: plate armour +1
    bulky: true
    tone: plain
    weight: 2
    power: 3
    text: It gives <armour +1> over the ordinary kind.
  - name: a shield +2
    bulky: true
    tone: plain
    weight: 2
    power: 5
    text: It gives <armour +2> over the ordinary kind.
  - name: plate armour +2
    bulky: true
    tone: plain
    power: 6
    text: It gives <armour +2> over the ordinary kind.
  - name: a ring of protection
    tone: plain
    weight: 2
    power: 3
    text: The wearer has <armour +1>, and saves are 1 easier.
  - name: a ring of fire resistance
    tone: plain
    power: 3
    text: Ordinary fire is harmless to the wearer. Against magical fire, saves are 2 easier and each die of damage does 1 less.
  - name: a ring of water walking
    tone: plain
    power: 3
    text: Water bears the wearer like firm ground.
  - name: a wand of trap detection
    tone: plain
    power: 2
    consumable: true
    text: For <term magicians>, with 2d10 charges. Each shows every trap within twenty feet.
  - name: a wand of secret door detection
    tone: plain
    power: 2
    consumable: true
    text: For <term magicians>, with 2d10 charges. Each shows every secret door within twenty feet.
  - name: a wand of fear
    tone: plain
    power: 4
    consumable: true
    text: For <term magicians>, with 2d10 charges. All in a sixty-foot cone must <term wands> or run for thirty rounds.
  - name: a wand of paralysation
    tone: plain
    power: 5
    consumable: true
    text: For <term magicians>, with 2d10 charges. All in a sixty-foot cone must <term wands> or stand rigid for an hour.
  - name: a wand of cold
    tone: plain
    power: 6
    consumable: true
    text: For <term magicians>, with 2d10 charges. All in a sixty-foot cone take <damage 6d6>, or half if they <term wands>.
  - name: a bag of holding
    bulky: true
    tone: plain
    power: 4
    text: It swallows a thousand pounds of things up to ten feet long, and never weighs over sixty.
