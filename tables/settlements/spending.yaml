spending:
  - id: feast-comers-feast
    text: Feast all comers for <coins 100>. Each feast must cost double the last, and wins one household that will hide you from anybody.
  - id: commission-ballad-further
    text: Commission a ballad for <coins 50>. Each further payment adds a verse and carries it to one more settlement, where strangers stand you drinks.
  - id: raise-own-statue
    text: Raise your own statue, in wood for <coins 100>, stone for <coins 500> or bronze for <coins 2000>. People leave requests and tip-offs at its feet.
  - id: dig-public-well
    text: Dig a public well for <coins 300>. It bears your name, and the gossip heard there is saved up for you.
  - id: pay-orphans-apprenticeship
    text: Pay an orphan's apprenticeship, <coins 120>. In a year you have a devoted friend in the trade of your choice.
  - id: build-wayside-shrine
    text: Build a wayside shrine in any hex for <coins 200>. A caretaker moves in, keeps a bed for you, and notes who passes.
  - id: buy-tomb-advance
    text: Buy a tomb in advance, from <coins 150>. For each <coins 100> more, the bearers will fetch your body from one hex further off.
  - id: carouse-days-pass
    text: Carouse for three days at <coins 150>, then <save con>. Pass, and gain a useful friend; fail, and gain a tattoo and a betrothal.
  - id: stand-godparent-child
    text: Stand godparent for <coins 40> a child. Each family feeds you for life, and expects you to take its side.
  - id: keep-room-year
    text: Keep a room here for <coins 100> a year, with a stout lock, a clean shirt and someone who notices if you are late.
  - id: endow-bed-sick
    text: Endow a bed for the sick at <coins 250>. You have first claim on it, and the other patients tell you things.
  - id: back-trading-mule
    text: Back a trading mule for <coins 100> or any multiple. In a month, roll a d6; 1 loses all, and 5 or 6 returns double.
  - id: pay-off-strangers
    text: Pay off a stranger's debts, about <coins 80>. The stranger follows you about, looking for a chance to save your life.
  - id: sponsor-yearly-wrestling
    text: Sponsor the yearly wrestling for <coins 200>. The winner wears your colours and owes you one fight.
  - id: drill-militia-season
    text: Drill the militia at <coins 150> a season. Each season paid gives two volunteers who will guard a camp, though not go underground.
  - id: ransom-captives-slavers
    text: Ransom captives from the slavers at <coins 150> a head. One in three has nowhere to go, and will keep your house or carry your torch for life.
  - id: set-pigeon-loft
    text: Set up a pigeon loft for <coins 180>. Each <coins 10> more buys a bird that will bring a message here from anywhere.
  - id: get-deeds-tattooed
    text: Get your deeds tattooed at <coins 30> each. With five or more, hired ruffians know who you are and ask their employer for more.
  - id: hire-mourners-fallen
    text: Hire mourners for a fallen friend at <coins 20> a head. With ten or more, a relation turns up wanting to take their place.
  - id: buy-cottage-more
    text: Buy a cottage for <coins 400>. Each <coins 200> more adds a cellar, a secret door, a housekeeper or a way out.
  - id: plant-avenue-tree
    text: Plant an avenue at <coins 20> a tree. At fifty trees it takes your name, and so do several babies.
    never: [cold, arid, wet, mountains]
  - id: beacon-built-manned
    text: Have a beacon built and manned for <coins 350>. Light a fire within two hexes, and six neighbours come at a run.
  - id: keep-scholar-month
    text: Keep a scholar at <coins 100> a month. Each month brings a true answer to one question about the past, and several to questions not asked.
  - id: pension-dead-hirelings
    text: Pension a dead hireling's family for <coins 100>. Word spreads, and the next one hired here will stand by you in one hopeless fight.
  - id: put-bounty-more
    text: Put up a bounty of <coins 100> or more on any creature. Hopefuls set out weekly, and the survivors report what they saw.
  - id: keep-searcher-call
    text: Keep a searcher on call for <coins 120> a year. If you are a week overdue, she follows your trail with a mule, food and bandages.
  - id: names-dead-cut
    text: Have the names of your dead cut in a wall, at <coins 40> each. Once each, a name spoken in a fight lets a friend reroll against fear.
  - id: breed-hounds-litter
    text: Breed hounds at <coins 90> a litter. One pup from each is good enough to track a scent of your choosing.
  - id: pay-whole-places
    text: Pay the whole place's hearth tax, <coins 600>. For a year, nobody here has ever seen you when officials ask.
    needs: [small]
  - id: build-meeting-house
    text: Build a meeting house for <coins 250>. You get a carved chair in it, and the right to speak first.
    needs: [small]
  - id: ring-outlying-plots
    text: Ring the outlying plots with a palisade for <coins 800>, or stone for <coins 4000>. Families move in from the wilds, and call you their protector.
    needs: [small]
  - id: buy-share-common
    text: Buy a share in the common herd at <coins 25> a beast. Each returns a cheese a month, and herders bring you news of tracks.
    needs: [small]
  - id: hire-schoolteacher-year
    text: Hire a schoolteacher for <coins 200> a year. The children send you letters, with surprisingly exact reports of every stranger.
    needs: [small]
  - id: pay-dowry-sit
    text: Pay a dowry, <coins 75>. You sit at the top table, and the couple's first child and best mule are named after you.
    needs: [small]
  - id: buy-market-charter
    text: Buy a market charter for <coins 1200>. Traders come monthly, will order anything ordinary, and pay you <coins 30> in stall rents.
    needs: [small]
  - id: build-mill-pays
    text: Build a mill for <coins 900>. It pays <coins 20> a month, and everyone who uses it is a little afraid of you.
    needs: [small]
  - id: send-grain-lean
    text: Send grain to <other> in a lean month, for <coins 120>. Its people remember, and will hide or nurse you once without asking why.
    needs: [small]
    cast: {other: settlement}
  - id: pension-old-adventurer
    text: Pension an old adventurer at <coins 60> a year. She sits by the gate, looks over your plans, and points out one flaw in each.
    needs: [small]
  - id: fill-common-granary
    text: Fill a common granary for <coins 300>. Nobody here starves in the next bad year, and you are given the casting vote in disputes.
    needs: [small]
  - id: take-strip-waste
    text: Take up a strip of waste at <coins 150>, with a tenant. Five strips make you a squire, with a pew and a feud.
    needs: [small]
  - id: lock-hair-sealed
    text: Have a lock of your hair sealed in the shrine for <coins 90>. It whitens if you are cursed and falls to dust if you die, and your friends are told.
  - id: buy-seat-council
    text: Buy a seat on the council for <coins 1500>. You may propose one law a season; passing it costs <coins 300> in dinners.
    needs: [large]
  - id: buy-knighthood-barony
    text: Buy a knighthood for <coins 2000>, or a barony, without land, for <coins 5000>. You can then be tried only by your equals, who are busy.
    needs: [large]
  - id: stage-play-exploits
    text: Stage a play of your exploits for <coins 400>. Whatever it says becomes what happened, and the villain's real counterpart hears of it.
    needs: [large]
  - id: register-coat-arms
    text: Register a coat of arms for <coins 250>. Each further beast on it costs <coins 100>, and must be one that you have killed.
    needs: [large]
  - id: retain-advocate-year
    text: Retain an advocate for <coins 200> a year. Any arrest here ends by breakfast, short of murder, which takes until lunch.
    needs: [large]
  - id: endow-library-shelf
    text: Endow a library shelf for <coins 300>. Each shelf covers one subject, on which the librarian will answer your letters.
    needs: [large]
  - id: give-masked-ball
    text: Give a masked ball for <coins 700>. Any one person you name will attend, unguarded, and dance with you.
    needs: [large]
  - id: join-guild-rising
    text: Join a guild for <coins 150>, rising a grade each time you pay double. Every grade brings a secret handshake and one favour.
    needs: [large]
  - id: open-cabinet-curiosities
    text: Open a cabinet of curiosities for <coins 500>. Each monster's head added brings in <coins 5> a month, and one visitor who knows something.
    needs: [large]
  - id: pension-beggars-month
    text: Pension the beggars at <coins 60> a month. They will follow anyone you point out, and report by nightfall.
    needs: [large]
  - id: open-night-refuge
    text: Open a night refuge for <coins 350>. Runaways and the ruined pass through it, and its warden tells you who is hunting whom.
    needs: [large]
  - id: keep-racehorse-wins
    text: Keep a racehorse for <coins 450>. It wins <coins 200> on a monthly roll of 6, and its owner can talk to anyone at the course.
    needs: [large]
  - id: build-tower-house
    text: Build a tower house at <coins 1000> a storey. At four storeys you lead the processions, and can see who is coming an hour before they arrive.
    needs: [large]
  - id: retain-surgeon-month
    text: Retain a surgeon for <coins 120> a month. Anyone carried to the door still breathing will live, though on a 1 in 6 without a limb.
    needs: [large]
  - id: throw-games-crowd
    text: Throw games for <coins 2500>. The crowd chants your name, and will riot once, on request, within the year.
    needs: [large]
  - id: found-college-identifies
    text: Found a college for <coins 5000>. It identifies anything you bring, and sends you its most dangerous student each year as an assistant.
    needs: [city]
  - id: buy-prisoners-pardon
    text: Buy a prisoner's pardon, from <coins 100> for a pickpocket to <coins 800> for a poisoner. Each owes you one professional job.
    needs: [large]
  - id: put-window-temple
    text: Put a window in the temple for <coins 600>, with yourself among the saints. You may claim sanctuary beneath it for life.
    needs: [large]
  - id: commission-sailing-barge
    text: Commission a sailing barge for <coins 600>. It carries ten along <river>, and <coins 100> more buys a cabin with a false floor.
    needs: [river]
  - id: build-landing-stage
    text: Build a landing stage on <river> for <coins 150>. Boatmen who use it will carry your letters and parcels for nothing.
    needs: [river]
  - id: buy-bridge-toll
    text: Buy out the bridge toll for a year, <coins 400>. Your name goes over the arch, and every carter will give you a lift.
    needs: [bridge]
  - id: set-stepping-stones
    text: Set stepping stones in the ford at <coins 30> each, carved as you like. Twenty finish the job, and travellers bless you by name.
    needs: [ford]
  - id: give-ferry-new
    text: Give the ferry a new boat for <coins 280>. It will cross for you at any hour, and be slow for anyone following.
    needs: [ferry]
  - id: buy-fishing-smack
    text: Buy a fishing smack for <coins 500>, or a ship for <coins 3000>. The crew feed themselves by it until you need them.
    needs: [coast]
  - id: keep-harbour-light
    text: Keep a harbour light burning for <coins 200> a year. Captains give you free passage, and the wreckers send a warning.
    needs: [coast]
  - id: launch-pleasure-boat
    text: Launch a pleasure boat on the lake for <coins 320>. It seats eight, and nobody of rank refuses an invitation or can leave early.
    needs: [shore]
  - id: stock-refuge-hut
    text: Stock a refuge hut in any hex for <coins 140>, with stove and fuel. Those it saves leave notes of what they saw.
    climates: [cold]
  - id: pay-midwinter-fire
    text: Pay for the midwinter fire, <coins 180>. Any feud of yours that you name while it burns must be dropped until spring.
    climates: [cold]
  - id: sink-cistern-hex
    text: Sink a cistern in any hex for <coins 450>. Caravans divert to it, and leave a tithe of news and <coins 10> a month.
    climates: [arid]
  - id: plant-walled-garden
    text: Plant a walled garden for <coins 350>. No weapon may be drawn in its shade, so enemies will agree to meet you there.
    climates: [arid]
  - id: keep-elephant-shrine
    text: Keep an elephant for the shrine at <coins 500> a year. You may borrow her for a week, and she remembers kindnesses.
    climates: [tropical]
  - id: great-drum-carved
    text: Have a great drum carved for <coins 160>. It gives you a drum name, and sends your messages two hexes in a minute.
    climates: [tropical]
  - id: lay-down-orchard
    text: Lay down an orchard and press for <coins 260>. The cider bears your face, and innkeepers everywhere half recognise you.
    climates: [temperate]
  - id: send-gifts-first
    text: Send gifts to <faction.leader>, from <coins 150>. The first buys a hearing with <faction>, and each doubling buys one favour.
    cast: {faction: faction}
  - id: way-marked-posts
    text: Have the way to <dungeon> marked with posts for <coins 120>. For <coins 200> more, a lad waits outside with a mule and bandages.
    cast: {dungeon: dungeon}
    never: [islet]
  - id: pay-yearly-procession
    text: Pay for a yearly procession to <mark>, <coins 220>. It becomes a holiday outing, with a pie stall whose owner watches the place for you.
    cast: {mark: landmark}
  - id: lodge-more-price
    text: Lodge <coins 100> or more as the price of your own avenging. If you are killed, hunters set out within the week, one for each hundred.
  - id: prayers-said-daily
    text: Have prayers said for you daily at <coins 100> a month. Once in each paid month, you may reroll a failed roll against a curse.
  - id: hire-double-month
    text: Hire a double for <coins 130> a month, to wear your clothes and be seen here. Alibis are included; wounds are extra.
