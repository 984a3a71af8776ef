hirelings:
  - id: counts-everything-aloud
    tone: wry
    text: <them> counts everything aloud, stairs and enemies included. Asks a 1/8 share, and will check it.
  - id: outlived-employers-carries
    tone: wry
    text: <them> has outlived four employers and carries their references. Asks a 1/6 share.
  - id: go-anywhere-second
    tone: wry
    text: <them> will go anywhere second. Asks a 1/8 share, or 1/4 to go first.
  - id: sends-coin-home
    tone: wry
    text: <them> sends every coin home to a mother who writes with tactical advice. Asks a 1/8 share.
  - id: sleeps-armour-upright
    tone: plain
    text: <them> sleeps in armour, upright, facing the door. Asks a 1/7 share and never the middle watch.
  - id: cooks-superbly-sulks
    tone: wry
    text: <them> cooks superbly and sulks if anyone adds seasoning. Asks a 1/7 share and first pick of anything edible.
  - id: only-nine-come
    tone: grim
    text: <them> was the only one of nine to come out of a flooded mine, and checks every roof. Asks a 1/6 share.
  - id: insists-burying-whatever
    tone: plain
    text: <them> insists on burying whatever the party kills. Asks a 1/8 share, and brings a spade.
  - id: writing-memoir-asks
    tone: wry
    text: <them> is writing a memoir and asks people to repeat their last words. Takes a 1/8 share.
  - id: buying-sister-bondage
    tone: grim
    text: <them> is buying a sister out of bondage, and takes any risk for extra pay. Asks a 1/8 share.
  - id: brings-elderly-dog
    tone: wry
    text: <them> brings an elderly dog, who must be carried on stairs. Asks a 1/7 share for the pair.
  - id: obeys-orders-exactly
    tone: wry
    text: <them> obeys orders exactly, and only orders. Asks a 1/8 share, in writing.
  - id: brave-drunk-clever
    tone: wry
    text: <them> is brave drunk and clever sober, never both. Asks a 1/8 share and a bottle a day.
  - id: hanged-once-speaks
    tone: grim
    text: <them> was hanged once and speaks in a whisper. Asks a 1/7 share, and will not touch rope.
  - id: runaway-noble-keeps
    tone: wry
    text: <them> is a runaway noble who keeps tipping the party. Asks a 1/8 share, and loses it.
  - id: never-lies-even
    tone: wry
    text: <them> never lies, even to sentries. Asks a 1/8 share, and warns employers of this.
  - id: once-left-wounded
    tone: grim
    text: <them> once left a wounded friend behind, and will never be made to again. Asks a 1/7 share.
  - id: already-paid-funeral
    tone: wry
    text: <them> has already paid for a funeral and wants value. Asks a 1/6 share and carriage home.
  - id: mimic-voice-after
    tone: wry
    text: <them> can mimic any voice after one hearing, and does so tactlessly. Asks a 1/6 share.
  - id: faints-spiders-nothing
    tone: wry
    text: <them> faints at spiders but at nothing else whatever. Asks a 1/8 share.
  - id: sixty-eight-claims
    tone: wry
    text: <them> is sixty-eight and claims forty. Asks a 1/8 share and a sit-down after fights.
  - id: demands-vote-everything
    tone: wry
    text: <them> demands a vote on everything, and abides by it loyally. Asks an equal share.
  - id: sworn-retreat-advance
    tone: wry
    text: <them> has sworn not to retreat, but will advance in any direction. Asks a 1/7 share.
  - id: mends-everyones-clothes
    tone: wry
    text: <them> mends everyone's clothes at night, unasked, adding small flowers. Takes a 1/8 share.
  - id: tries-talking-monster
    tone: wry
    text: <them> tries talking to every monster first, and is occasionally right. Asks a 1/7 share.
  - id: always-knows-way
    tone: wry
    text: <them> always knows the way back, and mentions it often. Asks a 1/6 share.
  - id: snores-like-sawmill
    tone: wry
    text: <them> snores like a sawmill, so volunteers for every watch. Asks a 1/8 share.
  - id: steals-small-things
    tone: wry
    text: <them> steals small things from friends and returns them polished. Asks a 1/8 share.
  - id: hiding-wedding-works
    tone: wry
    text: <them> is hiding from a wedding, and works only away from here. Asks a 1/8 share, starting now.
  - id: fight-empty-stomach
    tone: wry
    text: <them> will not fight on an empty stomach or a holy day. Asks a 1/8 share; has a calendar.
  - id: used-carry-torches
    tone: plain
    text: <them> used to carry torches for <party>, and knows their habits. Asks a 1/6 share.
    cast: {party: party}
  - id: fled-door-wants
    tone: plain
    text: <them> fled from the door of <dungeon> and wants another try. Asks a 1/8 share there, 1/5 elsewhere.
    cast: {dungeon: dungeon}
  - id: lost-brother-asks
    tone: plain
    text: <them> lost a brother to <lair>. Asks a 1/8 share and a promise to go there.
    cast: {lair: lair}
  - id: reports-cheerfully-admits
    tone: wry
    text: <them> reports to <faction>, and cheerfully admits it. Asks a 1/8 share and help with spelling.
    cast: {faction: faction}
  - id: killed-man-go
    tone: grim
    text: <them> killed a man in <other>, and will not go there. His brothers pay <coins 50> for word. Asks a 1/8 share.
    cast: {other: settlement}
  - id: tastes-unknown-liquids
    tone: wry
    text: <them> tastes unknown liquids before anyone can object. Asks a 1/7 share and the empties.
  - id: coughs-blood-year
    tone: grim
    text: <them> coughs blood, has a year at most, and volunteers to hold the door. Asks a 1/6 share, paid to a child.
  - id: carry-wounded-friend
    tone: plain
    text: <them> will carry any wounded friend any distance. Asks a 1/6 share.
  - id: gaoler-ties-prisoners
    tone: plain
    text: <them> was a gaoler, and ties prisoners so that they stay tied. Asks a 1/8 share and half of ransoms.
  - id: laughs-frightened-senses
    tone: grim
    text: <them> has not slept a night through since the war, and senses an ambush a round early on a 2 in 6. Asks a 1/6 share.
  - id: saving-pie-shop
    tone: wry
    text: <them> is saving for a pie shop and will quit on reaching <price 500>. Asks a 1/7 share.
  - id: steady-civil-run
    tone: plain
    text: <them> is steady and civil, and will run with the purse if two of the party fall. Asks a 1/8 share.
  - id: lost-toes-frost
    tone: plain
    text: <them> lost six toes to frost and checks everyone's feet at each halt. Asks a 1/8 share.
    climates: [cold]
  - id: drinks-half-what
    tone: plain
    text: <them> drinks half what others do and can smell a seep a mile off. Asks a 1/7 share.
    climates: [arid]
  - id: shakes-everyones-boots
    tone: plain
    text: <them> shakes out everyone's boots each morning and knows which stings will kill. Asks a 1/8 share.
    climates: [tropical]
  - id: drove-cattle-twenty
    tone: plain
    text: <them> drove cattle for twenty years, and can judge the next day's weather and a ford's depth. Asks a 1/8 share.
  - id: young-quick-anxious
    tone: plain
    text: <them> is young, quick and anxious to be taught. Asks a 1/8 share, and will copy whichever of the party seems bravest.
  - id: nursed-armys-baggage
    tone: plain
    text: <them> nursed in an army's baggage train, and can stop any bleeding that can be stopped. Asks a 1/6 share.
  - id: farm-buy-back
    tone: plain
    text: <them> has a farm to buy back, and takes no risk that was not agreed beforehand. Asks a 1/7 share.
  - id: speaks-languages-learnt
    tone: plain
    text: <them> speaks four languages, learnt as a child hostage, and listens before admitting to any. Asks a 1/6 share.
  - id: quarry-hand-tell
    tone: plain
    text: <them> was a quarry hand, and can tell by tapping whether stone is sound. Asks a 1/7 share.
  - id: ate-what-siege
    tone: grim
    text: <them> ate what there was in a siege, and now takes no meat. Asks a 1/8 share, and a promise to be buried deep.
  - id: sold-child-got
    tone: grim
    text: <them> was sold to <lair> as a child, and got away. Knows their ways, and freezes for a round on meeting them. Asks a 1/7 share.
    cast: {lair: lair talks}
  - id: carries-thin-knife
    tone: grim
    text: <them> carries a thin knife for friends who cannot be moved, and has used it twice. Asks a 1/7 share, and the same service.
  - id: followed-field-behind
    tone: grim
    text: <them> is followed, a field behind, by a dead spouse. It comes no nearer while there is company. Asks a 1/8 share and never to watch alone.
  - id: slept-night-hillside
    tone: wondrous
    text: <them> slept one night on a hillside and woke ninety years on. Remembers every ruin hereabouts with its roof on. Asks a 1/6 share.
  - id: struck-lightning-bears
    tone: wondrous
    text: <them> was struck by lightning, and bears its fern down one arm. The mark glows near magic. Asks a 1/6 share.
  - id: reared-cranes-wild
    tone: wondrous
    text: <them> was reared by cranes, and wild things do not flee. Asks a 1/8 share, and leaves when the flocks go over.
  - id: walking-place-where
    tone: wondrous
    text: <them> is walking to the place where a star fell, seen once from a cradle. Asks a 1/8 share, and to go always somewhere new.
  - id: cannot-drown-having
    tone: wondrous
    text: <them> cannot drown, having been promised to a different death. Will carry a rope through any water. Asks a 1/6 share.
  - id: sings-sleep-tongue
    tone: wondrous
    text: <them> sings in sleep, in the tongue of <age>, and can read their writing for an hour after waking. Asks a 1/7 share.
    cast: {age: age}
  - id: casts-shadow-great
    tone: wondrous
    text: <them> casts the shadow of a great tree. It is cool there, and birds try to settle in it. Asks a 1/8 share, and stands very firm.
  - id: carries-coal-first
    tone: wondrous
    text: <them> carries a coal from the first hearth of a vanished people, and can raise fire in any storm. Asks a 1/7 share, and first call on dry fuel.
  - id: trapped-alone-nine
    tone: plain
    text: <them> trapped alone for nine winters, and talks little. Asks a 1/7 share, and will find the party's supper on a 3 in 6.
  - id: ships-rigger-climb
    tone: plain
    text: <them> was a ship's rigger, and will climb anything with a line in hand. Asks a 1/7 share.
  - id: stone-heart-put
    tone: wondrous
    text: <them> has a stone for a heart, put there by a hill that took pity. Feels no fear, and sinks like an anchor. Asks a 1/6 share.
