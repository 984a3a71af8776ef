spending:
  - id: feast-comers-feast
    tone: plain
    text: Feast all comers for <price 100>. Each feast must cost double the last, and wins one household that will hide you from anybody.
  - id: commission-ballad-further
    tone: plain
    text: Commission a ballad for <price 50>. Each further payment adds a verse and carries it to one more settlement, where strangers stand you drinks.
  - id: raise-own-statue
    tone: plain
    text: Raise your own statue, in wood for <price 100>, stone for <price 500> or bronze for <price 2000>. People leave petitions and warnings at its feet.
  - id: dig-public-well
    tone: plain
    text: Dig a public well for <price 300>. It bears your name, and the gossip heard there is saved up for you.
  - id: pay-orphans-apprenticeship
    tone: plain
    text: Pay an orphan's apprenticeship, <price 120>. In a year you have a devoted friend in the trade of your choice.
  - id: build-wayside-shrine
    tone: plain
    text: Build a wayside shrine in any hex for <price 200>. A caretaker moves in, keeps a bed for you, and notes who passes.
  - id: buy-tomb-advance
    tone: grim
    text: Buy a tomb in advance, from <price 150>. For each <price 100> more, the bearers will fetch your body from one hex further off.
  - id: carouse-days-pass
    tone: wry
    text: Carouse for three days at <price 150>, then <save con>. Pass, and gain a useful friend; fail, and gain a tattoo and a betrothal.
  - id: stand-godparent-child
    tone: plain
    text: Stand godparent for <price 40> a child. Each family feeds you for life, and expects you to take its side.
  - id: keep-room-year
    tone: plain
    text: Keep a room here for <price 100> a year, with a stout lock, a clean shirt and someone who notices if you are late.
  - id: endow-bed-sick
    tone: plain
    text: Endow a bed for the sick at <price 250>. You have first claim on it, and the other patients tell you things.
  - id: back-trading-mule
    tone: plain
    text: Back a trading mule for <price 100> or any multiple. A month later, roll a d6; 1 loses all, and 5 or 6 returns double.
  - id: pay-off-strangers
    tone: wry
    text: Pay off a stranger's debts, about <price 80>. The stranger follows you about, looking for a chance to save your life.
  - id: sponsor-yearly-wrestling
    tone: plain
    text: Sponsor the yearly wrestling for <price 200>. The winner wears your colours and owes you one fight.
  - id: drill-militia-season
    tone: plain
    text: Drill the militia at <price 150> a season. Each season paid gives two volunteers who will guard a camp, though not go underground.
  - id: ransom-captives-slavers
    tone: grim
    text: Ransom captives from the slavers at <price 150> a head. One in three has nowhere to go, and will keep your house or carry your torch for life.
  - id: set-pigeon-loft
    tone: plain
    text: Set up a pigeon loft for <price 180>. Each <price 10> more buys a bird that will bring a message here from anywhere.
  - id: get-deeds-tattooed
    tone: wry
    text: Get your deeds tattooed at <price 30> each. With five or more, hired ruffians know who you are and ask their employer for more.
  - id: hire-mourners-fallen
    tone: wry
    text: Hire mourners for a fallen friend at <price 20> a head. With ten or more, a relation turns up wanting to take their place.
  - id: buy-cottage-more
    tone: plain
    text: Buy a cottage for <price 400>. Each <price 200> more adds a cellar, a secret door, a housekeeper or a way out.
  - id: plant-avenue-tree
    tone: wry
    text: Plant an avenue at <price 20> a tree. At fifty trees it takes your name, and so do several babies.
    never: [cold, arid, wet, mountains]
  - id: beacon-built-manned
    tone: plain
    text: Have a beacon built and manned for <price 350>. Light a fire within two hexes, and six neighbours come at a run.
  - id: keep-scholar-month
    tone: plain
    text: Keep a scholar at <price 100> a month. Each month brings a true answer to one question about the past.
  - id: pension-dead-hirelings
    tone: grim
    text: Pension a dead hireling's family for <price 100>. Word spreads, and the next one hired here will stand by you in one hopeless fight.
  - id: put-bounty-more
    tone: plain
    text: Put up a bounty of <price 100> or more on any creature. Hopefuls set out weekly, and the survivors report what they saw.
  - id: keep-searcher-call
    tone: plain
    text: Keep a searcher on call for <price 120> a year. If you are a week overdue, she follows your trail with a mule, food and bandages.
  - id: names-dead-cut
    tone: grim
    text: Have the names of your dead cut in a wall, at <price 40> each. Once each, a name spoken in a fight lets a friend reroll against fear.
  - id: breed-hounds-litter
    tone: plain
    text: Breed hounds at <price 90> a litter. One pup from each is good enough to track a scent of your choosing.
  - id: pay-whole-places
    tone: wry
    text: Pay the whole place's hearth tax, <price 600>. For a year, nobody here has ever seen you when officials ask.
    needs: [small]
  - id: build-meeting-house
    tone: plain
    text: Build a meeting house for <price 250>. You get a carved chair in it, and the right to speak first.
    needs: [small]
  - id: ring-outlying-plots
    tone: plain
    text: Ring the outlying plots with a palisade for <price 800>, or stone for <price 4000>. Families move in from the wilds, and call you their protector.
    needs: [small]
  - id: buy-share-common
    tone: plain
    text: Buy a share in the common herd at <price 25> a beast. Each returns a cheese a month, and herders bring you news of tracks.
    needs: [small]
  - id: hire-schoolteacher-year
    tone: wry
    text: Hire a schoolteacher for <price 200> a year. The children send you letters, with surprisingly exact reports of every stranger.
    needs: [small]
  - id: pay-dowry-sit
    tone: wry
    text: Pay a dowry, <price 75>. You sit at the top table, and the couple's first child and best mule are named after you.
    needs: [small]
  - id: buy-market-charter
    tone: plain
    text: Buy a market charter for <price 1200>. Traders come monthly, will order anything ordinary, and pay you <price 30> in stall rents.
    needs: [small]
  - id: build-mill-pays
    tone: plain
    text: Build a mill for <price 900>. It pays <price 20> a month, and the miller hears all the news of the farms.
    needs: [small]
  - id: send-grain-lean
    tone: plain
    text: Send grain to <other> in a lean month, for <price 120>. Its people remember, and will hide or nurse you once without asking why.
    needs: [small]
    cast: {other: settlement}
  - id: pension-old-adventurer
    tone: plain
    text: Pension an old adventurer at <price 60> a year. She sits by the gate, looks over your plans, and points out one flaw in each.
    needs: [small]
  - id: fill-common-granary
    tone: plain
    text: Fill a common granary for <price 300>. Nobody here starves in the next bad year, and you are given the casting vote in disputes.
    needs: [small]
  - id: take-strip-waste
    tone: wry
    text: Take up a strip of waste at <price 150>, with a tenant. Five strips make you a squire, with a pew and a feud.
    needs: [small]
  - id: lock-hair-sealed
    tone: wondrous
    text: Have a lock of your hair sealed in the shrine for <price 90>. It whitens if you are cursed and falls to dust if you die, and your friends are told.
  - id: buy-seat-council
    tone: wry
    text: Buy a seat on the council for <price 1500>. You may propose one law a season; passing it costs <price 300> in dinners.
    needs: [large]
  - id: buy-knighthood-barony
    tone: wry
    text: Buy a knighthood for <price 2000>, or a barony, without land, for <price 5000>. You can then be tried only by your equals, who are busy.
    needs: [large]
  - id: stage-play-exploits
    tone: wry
    text: Stage a play of your exploits for <price 400>. Whatever it says becomes what happened, and the villain's real counterpart hears of it.
    needs: [large]
  - id: register-coat-arms
    tone: wry
    text: Register a coat of arms for <price 250>. Each further beast on it costs <price 100>, and must be one that you have killed.
    needs: [large]
  - id: retain-advocate-year
    tone: wry
    text: Retain an advocate for <price 200> a year. Any arrest here ends by breakfast, short of murder, which takes until lunch.
    needs: [large]
  - id: endow-library-shelf
    tone: plain
    text: Endow a library shelf for <price 300>. Each shelf covers one subject, on which the librarian will answer your letters.
    needs: [large]
  - id: give-masked-ball
    tone: wry
    text: Give a masked ball for <price 700>. Any one person you name will attend, unguarded, and dance with you.
    needs: [large]
  - id: join-guild-rising
    tone: wry
    text: Join a guild for <price 150>, rising a grade each time you pay double. Every grade brings a secret handshake and one favour.
    needs: [large]
  - id: open-cabinet-curiosities
    tone: wry
    text: Open a cabinet of curiosities for <price 500>. Each monster's head added brings in <price 5> a month, and one visitor who knows something.
    needs: [large]
  - id: pension-beggars-month
    tone: plain
    text: Pension the beggars at <price 60> a month. They will follow anyone you point out, and report by nightfall.
    needs: [large]
  - id: open-night-refuge
    tone: plain
    text: Open a night refuge for <price 350>. Runaways and the ruined pass through it, and its warden tells you who is hunting whom.
    needs: [large]
  - id: keep-racehorse-wins
    tone: wry
    text: Keep a racehorse for <price 450>. It wins <price 200> on a monthly roll of 6, and its owner can talk to anyone at the course.
    needs: [large]
  - id: build-tower-house
    tone: plain
    text: Build a tower house at <price 1000> a storey. At four storeys you lead the processions, and can see who is coming an hour before they arrive.
    needs: [large]
  - id: retain-surgeon-month
    tone: grim
    text: Retain a surgeon for <price 120> a month. Anyone carried to the door still breathing will live, though on a 1 in 6 without a limb.
    needs: [large]
  - id: throw-games-crowd
    tone: wry
    text: Throw games for <price 2500>. The crowd chants your name, and will riot once, on request, within the year.
    needs: [large]
  - id: found-college-identifies
    tone: wry
    text: Found a college for <price 5000>. It identifies anything you bring, and sends you its most dangerous student each year as an assistant.
    needs: [city]
  - id: buy-prisoners-pardon
    tone: wry
    text: Buy a prisoner's pardon, from <price 100> for a pickpocket to <price 800> for a poisoner. Each owes you one professional job.
    needs: [large]
  - id: put-window-temple
    tone: plain
    text: Put a window in the temple for <price 600>, with yourself among the saints. You may claim sanctuary beneath it for life.
    needs: [large]
  - id: commission-sailing-barge
    tone: plain
    text: Commission a sailing barge for <price 600>. It carries ten along <river>, and <price 100> more buys a cabin with a false floor.
    needs: [river]
  - id: build-landing-stage
    tone: plain
    text: Build a landing stage on <river> for <price 150>. Boatmen who use it will carry your letters and parcels for nothing.
    needs: [river]
  - id: buy-bridge-toll
    tone: plain
    text: Buy out the bridge toll for a year, <price 400>. Your name goes over the arch, and every carter will give you a lift.
    needs: [bridge]
  - id: set-stepping-stones
    tone: plain
    text: Set stepping stones in the ford at <price 30> each, carved as you like. Twenty finish the job, and travellers bless you by name.
    needs: [ford]
  - id: give-ferry-new
    tone: plain
    text: Give the ferry a new boat for <price 280>. It will cross for you at any hour, and be slow for anyone following.
    needs: [ferry]
  - id: buy-fishing-smack
    tone: plain
    text: Buy a fishing smack for <price 500>, or a ship for <price 3000>. The crew feed themselves by it until you need them.
    needs: [coast]
  - id: keep-harbour-light
    tone: plain
    text: Keep a harbour light burning for <price 200> a year. Captains give you free passage, and the wreckers send a warning.
    needs: [coast]
  - id: launch-pleasure-boat
    tone: wry
    text: Launch a pleasure boat on the lake for <price 320>. It seats eight, and nobody of rank refuses an invitation or can leave early.
    needs: [shore]
  - id: stock-refuge-hut
    tone: plain
    text: Stock a refuge hut in any hex for <price 140>, with stove and fuel. Those it saves leave notes of what they saw.
    climates: [cold]
  - id: pay-midwinter-fire
    tone: plain
    text: Pay for the midwinter fire, <price 180>. Any feud of yours that you name while it burns must be dropped until spring.
    climates: [cold]
  - id: sink-cistern-hex
    tone: plain
    text: Sink a cistern in any hex for <price 450>. Caravans divert to it, and leave a tithe of news and <price 10> a month.
    climates: [arid]
  - id: plant-walled-garden
    tone: plain
    text: Plant a walled garden for <price 350>. No weapon may be drawn in its shade, so enemies will agree to meet you there.
    climates: [arid]
  - id: keep-elephant-shrine
    tone: plain
    text: Keep an elephant for the shrine at <price 500> a year. You may borrow her for a week, and she remembers kindnesses.
    climates: [tropical]
  - id: great-drum-carved
    tone: plain
    text: Have a great drum carved for <price 160>. It gives you a drum name, and sends your messages two hexes in a minute.
    climates: [tropical]
  - id: lay-down-orchard
    tone: wry
    text: Lay down an orchard and press for <price 260>. The cider bears your face, and innkeepers everywhere half recognise you.
    climates: [temperate]
  - id: send-gifts-first
    tone: plain
    text: Send gifts to <faction.leader>, from <price 150>. The first buys a hearing with <faction>, and each doubling buys one favour.
    cast: {faction: faction}
  - id: way-marked-posts
    tone: plain
    text: Have the way to <dungeon> marked with posts for <price 120>. For <price 200> more, a lad waits outside with a mule and bandages.
    cast: {dungeon: dungeon}
    never: [islet]
  - id: pay-yearly-procession
    tone: wry
    text: Pay for a yearly procession to <mark>, <price 220>. It becomes a holiday outing, with a pie stall whose owner watches the place for you.
    cast: {mark: landmark}
  - id: lodge-more-price
    tone: grim
    text: Lodge <price 100> or more as the price of your own avenging. If you are killed, hunters set out within the week, one for each hundred.
  - id: prayers-said-daily
    tone: plain
    text: Have prayers said for you daily at <price 100> a month. Once in each paid month, you may reroll a failed roll against a curse.
  - id: hire-double-month
    tone: wry
    text: Hire a double for <price 130> a month, to wear your clothes and be seen here. Alibis are included; wounds are extra.
  - id: buy-back-bodies
    tone: grim
    text: Buy back the bodies from the gibbet, at <price 30> each. Their kin are thieves and poachers, and will hide you for as long as they have a roof.
  - id: feed-poor-through
    tone: grim
    text: Feed the poor through a bad month for <price 200>. A month later there are twice as many, and any of them would lie to a judge for you.
  - id: grave-dug-twelve
    tone: grim
    text: Have a grave dug twelve feet deep and capped with iron, for <price 180>. Nobody laid in it can be raised, questioned or eaten.
  - id: buy-family-bondage
    tone: grim
    text: Buy a family out of bondage for <price 350>. The owner lets you choose which, with all of them lined up. Those chosen will keep your house and your secrets.
  - id: pay-blood-price
    tone: grim
    text: Pay the blood price for someone you have killed, from <price 200>. The kin must take it, and leave off hunting you. One in six throws it back.
  - id: keep-pest-house
    tone: grim
    text: Keep a pest house beyond the wall for <price 150> a year. Those who recover fear no sickness, and will carry anything or anyone out of a plague.
  - id: bell-cast-breath
    tone: wondrous
    text: Have a bell cast with your breath in the metal, for <price 700>. You hear it wherever you are, even underground, and know the way here while it rings.
  - id: raise-standing-stone
    tone: wondrous
    text: Raise a standing stone for <price 400>. Sleep against any other, and you may dream of what passes beside yours.
  - id: plant-tree-cupful
    tone: wondrous
    text: Plant a tree over a cupful of your blood, with a keeper, for <price 250>. Once, when you would die, it is split from crown to root instead. It needs a year to take.
  - id: buy-caged-birds
    tone: wondrous
    text: Buy caged birds in the market and free them, <price 60> a time. After the third time, birds go up in alarm ahead of any ambush laid for you under open sky.
  - id: build-tower-watching
    tone: wondrous
    text: Build a tower for watching the stars, for <price 1500>. Each month its keeper names one night on which a venture of yours will have <term advantage> on its first roll.
  - id: spring-cleared-roofed
    tone: wondrous
    text: Have a spring cleared, roofed and given a silver cup, for <price 300>. Its spirit learns your step, and no water that you draw within three hexes is ever foul.
  - id: pay-singers-add
    tone: wondrous
    text: Pay singers <price 500> to add your life to the long song of this place, which takes nine nights. When you die, anyone who sings your verse may ask you one question.
  - id: set-lamp-roof
    tone: wondrous
    text: Set a lamp on the roof for the wandering dead, at <price 120> a year. They gather there like moths, and one goes with you to warn of the next of their kind.
