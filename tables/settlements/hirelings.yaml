hirelings:
  - id: counts-everything-aloud
    text: <them> counts everything aloud, stairs and enemies included. Asks a 1/8 share, and will check it.
  - id: outlived-employers-carries
    text: <them> has outlived four employers and carries their references. Asks a 1/6 share.
  - id: go-anywhere-second
    text: <them> will go anywhere second. Asks a 1/8 share, or 1/4 to go first.
  - id: sends-coin-home
    text: <them> sends every coin home to a mother who writes with tactical advice. Asks a 1/8 share.
  - id: sleeps-armour-upright
    text: <them> sleeps in armour, upright, facing the door. Asks a 1/7 share and never the middle watch.
  - id: cooks-superbly-sulks
    text: <them> cooks superbly and sulks if anyone adds seasoning. Asks a 1/7 share and first pick of anything edible.
  - id: only-nine-come
    text: <them> was the only one of nine to come out of a flooded mine, and checks every roof. Asks a 1/6 share.
  - id: insists-burying-whatever
    text: <them> insists on burying whatever the party kills. Asks a 1/8 share, and brings a spade.
  - id: writing-memoir-asks
    text: <them> is writing a memoir and asks people to repeat their last words. Takes a 1/8 share.
  - id: buying-sister-bondage
    text: <them> is buying a sister out of bondage, and takes any risk for extra pay. Asks a 1/8 share.
  - id: brings-elderly-dog
    text: <them> brings an elderly dog, who must be carried on stairs. Asks a 1/7 share for the pair.
  - id: obeys-orders-exactly
    text: <them> obeys orders exactly, and only orders. Asks a 1/8 share, in writing.
  - id: brave-drunk-clever
    text: <them> is brave drunk and clever sober, never both. Asks a 1/8 share and a bottle a day.
  - id: hanged-once-speaks
    text: <them> was hanged once and speaks in a whisper. Asks a 1/7 share, and will not touch rope.
  - id: runaway-noble-keeps
    text: <them> is a runaway noble who keeps tipping the party. Asks a 1/8 share, and loses it.
  - id: never-lies-even
    text: <them> never lies, even to sentries. Asks a 1/8 share, and warns employers of this.
  - id: once-left-wounded
    text: <them> once left a wounded friend behind, and will never be made to again. Asks a 1/7 share.
  - id: already-paid-funeral
    text: <them> has already paid for a funeral and wants value. Asks a 1/6 share and carriage home.
  - id: mimic-voice-after
    text: <them> can mimic any voice after one hearing, and does so tactlessly. Asks a 1/6 share.
  - id: faints-spiders-nothing
    text: <them> faints at spiders but at nothing else whatever. Asks a 1/8 share.
  - id: sixty-eight-claims
    text: <them> is sixty-eight and claims forty. Asks a 1/8 share and a sit-down after fights.
  - id: demands-vote-everything
    text: <them> demands a vote on everything, and abides by it loyally. Asks an equal share.
  - id: sworn-retreat-advance
    text: <them> has sworn not to retreat, but will advance in any direction. Asks a 1/7 share.
  - id: mends-everyones-clothes
    text: <them> mends everyone's clothes at night, unasked, adding small flowers. Takes a 1/8 share.
  - id: tries-talking-monster
    text: <them> tries talking to every monster first, and is occasionally right. Asks a 1/7 share.
  - id: always-knows-way
    text: <them> always knows the way back, and mentions it often. Asks a 1/6 share.
  - id: snores-like-sawmill
    text: <them> snores like a sawmill, so volunteers for every watch. Asks a 1/8 share.
  - id: steals-small-things
    text: <them> steals small things from friends and returns them polished. Asks a 1/8 share.
  - id: hiding-wedding-works
    text: <them> is hiding from a wedding, and works only away from here. Asks a 1/8 share, starting now.
  - id: fight-empty-stomach
    text: <them> will not fight on an empty stomach or a holy day. Asks a 1/8 share; has a calendar.
  - id: used-carry-torches
    text: <them> used to carry torches for <party>, and knows their habits. Asks a 1/6 share.
    cast: {party: party}
  - id: fled-door-wants
    text: <them> fled from the door of <dungeon> and wants another try. Asks a 1/8 share there, 1/5 elsewhere.
    cast: {dungeon: dungeon}
  - id: lost-brother-asks
    text: <them> lost a brother to <lair>. Asks a 1/8 share and a promise to go there.
    cast: {lair: lair}
  - id: reports-cheerfully-admits
    text: <them> reports to <faction>, and cheerfully admits it. Asks a 1/8 share and help with spelling.
    cast: {faction: faction}
  - id: killed-man-go
    text: <them> killed a man in <other>, and will not go there. His brothers pay <coins 50> for word. Asks a 1/8 share.
    cast: {other: settlement}
  - id: tastes-unknown-liquids
    text: <them> tastes unknown liquids before anyone can object. Asks a 1/7 share and the empties.
  - id: coughs-blood-year
    text: <them> coughs blood, has a year at most, and volunteers to hold the door. Asks a 1/6 share, paid to a child.
  - id: carry-wounded-friend
    text: <them> will carry any wounded friend any distance, complaining throughout. Asks a 1/6 share.
  - id: gaoler-ties-prisoners
    text: <them> was a gaoler, and ties prisoners beautifully. Asks a 1/8 share and half of ransoms.
  - id: laughs-frightened-senses
    text: <them> laughs when frightened, and senses an ambush a round early on a 2 in 6. Asks a 1/6 share.
  - id: saving-pie-shop
    text: <them> is saving for a pie shop and will quit on reaching <coins 500>. Asks a 1/7 share.
  - id: steady-civil-run
    text: <them> is steady and civil, and will run with the purse if two of the party fall. Asks a 1/8 share.
  - id: lost-toes-frost
    text: <them> lost six toes to frost and lectures on dry socks. Asks a 1/8 share.
    climates: [cold]
  - id: drinks-half-what
    text: <them> drinks half what others do and watches them with contempt. Asks a 1/7 share.
    climates: [arid]
  - id: shakes-everyones-boots
    text: <them> shakes out everyone's boots each morning and keeps what falls. Asks a 1/8 share.
    climates: [tropical]
