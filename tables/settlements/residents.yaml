residents:
  - id: judges-character-heels
    tone: plain
    job: cobbler
    text: <them> has shod three generations here, and wants to make one pair that will be remembered. Needs a piece of hide from <beast>, <beast.way>, and will make the bringer boots that never wear out.
    cast: {beast: great-lair}
  - id: bakes-birthday-loaf
    tone: grim
    job: baker
    text: <them> bakes a birthday loaf each year for a brother who went into <dungeon>, <dungeon.way>. Pays <coins 30> to have this year's left inside the door.
    cast: {dungeon: dungeon}
  - id: hums-while-working
    tone: plain
    job: bonesetter
    text: <them> has hands that can feel a crack through a boot. Wants the whole skeleton of <lair.a> from <lair.place>, <lair.way>, and offers <coins 60> or a year's free splints.
    cast: {lair: lair}
  - id: sold-forty-views
    tone: wry
    job: painter
    text: <them> has sold fifty views of <mark> without ever seeing it. Will pay <coins 40> for an escort there, and as much again for silence about the differences.
    cast: {mark: landmark}
    never: [hamlet]
  - id: names-barrel-after
    tone: wry
    job: brewer
    text: <them> names each barrel after an enemy. Wants a cup of live yeast stolen from the best brewhouse in <other>, and pays <coins 50> if it arrives warm.
    cast: {other: settlement}
  - id: cannot-pass-lock
    tone: wry
    job: locksmith
    never: [hamlet]
    text: <them> cannot pass a lock without apologising to it. Pays <coins 25> for each one brought whole from <dungeon>, and throws in a set of picks.
    cast: {dungeon: dungeon}
  - id: corrects-grammar-threats
    tone: wry
    job: schoolteacher
    text: <them> corrects the grammar of threats. Has taught for years that <lair.many> do not exist, and will pay <coins 40> to have those at <lair.place> kept quiet or removed.
    cast: {lair: lair}
    never: [hamlet]
  - id: measures-new-acquaintances
    tone: wry
    job: gravedigger
    text: <them> measures new acquaintances by eye and is never an inch out. Wants to see how they did things at <dungeon>, and will dig for the party unpaid.
    cast: {dungeon: dungeon}
  - id: speaks-through-mouthful
    tone: wry
    job: tailor
    text: <them> speaks through a mouthful of pins. Needs a wedding coat delivered uncreased to <other.ruler> in <other>, and pays with a reversible cloak, two disguises in one.
    cast: {other: settlement}
  - id: never-takes-off
    tone: wondrous
    job: beekeeper
    text: <them> works without a veil, and has never been stung. Wants a hive carried to <mark>, and left a week, to see what the honey does. Offers <coins 35> and the first comb, which restores 1d6 <term hp>.
    never: [cold]
    cast: {mark: landmark}
  - id: ran-dropped-regimental
    tone: plain
    job: retired soldier
    text: <them> ran from <lair>, <lair.way>, and dropped a regimental flag outside their den. Would give a mail shirt to have it back before dying.
    cast: {lair: lair}
    never: [islet]
    promises: {lair: "A regimental flag lies trampled outside the den."}
  - id: nocturnal-resents-needs
    tone: wondrous
    job: astrologer
    never: [hamlet]
    text: <them> has found that dawn comes early in one spot, and earlier each year. Needs the exact moment of sunrise noted at <mark>, and pays with a horoscope good for <term advantage> on one roll.
    cast: {mark: landmark}
  - id: inspects-teeth-without
    tone: wry
    job: matchmaker
    text: <them> inspects teeth without asking. Has promised a bride in <other> to a groom who has bolted, and pays <coins 60> for him or anyone similar.
    cast: {other: settlement}
  - id: stands-downwind-courtesy
    tone: plain
    job: tanner
    text: <them> lives beyond the last house, and is seldom visited. Pays <coins 20> a hide for <lair.many>, which den at <lair.place>.
    cast: {lair: lair beast}
  - id: improves-letters-illiterate
    tone: wry
    job: scribe
    never: [hamlet]
    text: <them> improves the letters of the illiterate, and has accidentally started a romance with someone in <other>. Pays <coins 30> to learn who. It is another scribe.
    cast: {other: settlement}
  - id: wears-unredeemed-hats
    tone: wry
    job: pawnbroker
    never: [hamlet]
    text: <them> wears all the unredeemed hats at once. Holds a pledge from <faction.leader>, long overdue, and offers half of <coins 200> to whoever collects at <faction.seat>.
    cast: {faction: faction}
  - id: tastes-everything-black
    tone: plain
    job: herbalist
    text: <them> has a tongue stained black by thirty years of testing. Wants the moss from just inside <dungeon>, and trades one dose of antidote for each sackful.
    cast: {dungeon: dungeon}
  - id: consults-mule-decisions
    tone: plain
    job: carter
    text: <them> has one mule left of four. Abandoned a load of good nails near <lair>, <lair.way>, and will carry the party's goods free for a year to get it back.
    cast: {lair: lair}
    never: [islet]
  - id: run-rhymes-slain
    tone: wry
    job: ballad-seller
    text: <them> has run out of rhymes for "slain". Pays <coins 50> for an eyewitness description of <beast>, and will put the witness in the chorus.
    cast: {beast: great-lair}
    never: [hamlet]
  - id: lost-faith-become
    tone: grim
    job: priest
    text: <them> has lost all faith and goes on for the sake of the dying. Will tend the party's wounds free for anything from <dungeon> that suggests there is an afterlife.
    cast: {dungeon: dungeon}
  - id: smashes-anything-customer
    tone: plain
    job: potter
    text: <them> has spent ten years seeking one shade of blue. Wants a sack of earth from <mark>, for a glaze, and gives six thin flasks made for throwing.
    cast: {mark: landmark}
  - id: weeps-foreclosing-forecloses
    tone: wry
    job: moneylender
    never: [hamlet]
    text: <them> weeps when foreclosing, but forecloses. A debtor has joined <faction> at <faction.seat>; serving the writ there earns <coins 45> and a loan without interest.
    cast: {faction: faction}
  - id: eaten-everything-keeps
    tone: wry
    job: butcher
    text: <them> has eaten one of everything and keeps tasting notes. Offers <coins 70> for a fresh cut of <lair.one>. The nearest are at <lair.place>.
    cast: {lair: lair beast}
  - id: raised-impressed-pays
    tone: wry
    job: nurse
    text: <them> raised <faction.leader>, and is not impressed. Pays <coins 20> to have a warm vest and a sharp message delivered to <faction.seat>. The bearer will be admitted at once.
    cast: {faction: faction}
  - id: raps-wall-sighs
    tone: plain
    job: mason
    text: <them> is the last of a line of builders. Wants rubbings of the masons' marks at <dungeon>, and in return teaches a trick giving <term advantage> to find one secret door.
    cast: {dungeon: dungeon}
  - id: foreseen-dying-feels
    tone: wry
    job: fortune-teller
    text: <them> has foreseen dying at <mark>, and so feels immortal everywhere else. Pays <coins 40> to have the spot checked for loose stones.
    cast: {mark: landmark}
  - id: keeps-labelled-lock
    tone: wry
    job: barber
    text: <them> keeps a labelled lock from every customer. Lacks only <other.ruler> of <other>, and will trade any three from the collection, no questions asked.
    cast: {other: settlement}
  - id: whistles-place-most
    tone: plain
    job: goatherd
    text: <them> lives among the flock, and seldom speaks. Dares not fetch the lead goat, which is stuck just above the entrance of <dungeon>. Offers a cheese a week for it.
    cast: {dungeon: dungeon}
    promises: {dungeon.door: "A belled goat is stuck on a ledge above the entrance."}
  - id: once-minister-still
    tone: plain
    job: exile
    text: <them> was once a minister, and knows who ordered a massacre. Pays <coins 80> to have the account lodged safely in <other>. Two hired knives will try for it on the way.
    cast: {other: settlement}
  - id: sights-along-everything
    tone: plain
    job: fletcher
    text: <them> lost a father to a shaft that flew crooked, and burns nine arrows in ten. Wants anything shed in the den of <beast>, <beast.way>, and will make three arrows with <attack +2> from it.
    cast: {beast: great-lair}
  - id: once-lost-days
    tone: grim
    job: chandler
    text: <them> was once lost for three days in <dungeon>, <dungeon.way>, and sleeps with six lights. Gives a dozen candles to anyone who will leave one burning there, for the next.
    cast: {dungeon: dungeon}
  - id: buried-infants-year
    tone: grim
    job: midwife
    text: <them> has buried four infants this year, each with the same grey dust in its cradle. It blows from <dungeon>, <dungeon.way>. Pays <coins 60> to have the threshold there washed with lye, which ends it.
    cast: {dungeon: dungeon}
  - id: seven-fingers-story
    tone: plain
    job: trapper
    text: <them> has seven fingers and a lifetime's patience. Will lend four iron traps to anyone going after <lair>, <lair.way>, in return for the first one caught.
    cast: {lair: lair}
  - id: recipe-last-line
    tone: wry
    job: cook
    text: <them> has one recipe with the last line torn off. The other half is with a sister in <other>; they do not speak. Pays <coins 35> for the missing words.
    cast: {other: settlement}
  - id: paces-room-entering
    tone: plain
    job: surveyor
    text: <them> has mapped everything here that lies above ground. Pays <coins 5> a chamber for a measured plan of <dungeon>, <dungeon.way>, and can spot where a plan leaves space for more.
    cast: {dungeon: dungeon}
  - id: gives-receipts-once
    tone: wry
    job: beggar
    never: [hamlet]
    text: <them> gives receipts. Once owned a house in <other>, with <coins 200> under the hearth, and will say which for a third share and a bath.
    cast: {other: settlement}
  - id: works-local-scandals
    tone: wry
    job: weaver
    text: <them> works the local scandals into borders, for those who can read them. Wants the colours of <faction> copied at <faction.seat>, and pays <coins 40>.
    cast: {faction: faction}
  - id: gentle-horses-nobody
    tone: plain
    job: farrier
    text: <them> is gentle with horses and nobody else. Sold a good mare to a brute in <other>, and will shoe free for life whoever gets her back.
    cast: {other: settlement}
  - id: licks-things-date
    tone: plain
    job: antiquary
    text: <them> has a shelf of potsherds, ranged by age. Believes that <age> buried something near <mark>, and pays <coins 50> for a day's digging there. One clay lamp turns up, with oil still in it.
    cast: {age: age, mark: landmark}
  - id: hands-price-list
    tone: wry
    job: undertaker
    never: [hamlet]
    text: <them> hands out a price list with condolences. Pays <coins 25> for each set of remains recovered from around <lair.place>, and bills the families double.
    cast: {lair: lair}
  - id: eyebrows-wants-sealed
    tone: plain
    job: glassblower
    never: [hamlet]
    text: <them> is scarred to the elbows by the furnace. Wants a sealed bottle of the air from the deepest room of <dungeon>, and gives a burning lens for it.
    cast: {dungeon: dungeon}
  - id: keeps-child-ten
    tone: grim
    job: foster parent
    text: <them> keeps a child of ten, who has saved <coins 7> to have <beast> killed, <beast.way>. The child knows all that travellers say of it, and talks of going alone.
    cast: {beast: great-lair}
  - id: cannot-hold-fewer
    tone: wry
    job: juggler
    text: <them> cannot hold fewer than three things. Left a partner in the stocks at <other>, and offers to stage a diversion anywhere in return for paying the <price 20> fine.
    cast: {other: settlement}
  - id: reads-only-last
    tone: plain
    job: bookbinder
    never: [hamlet]
    text: <them> saved nine books from a burning library. Pays <coins 30> for any book from <dungeon>, however ruined, and can raise scraped-off writing with a hot iron.
    cast: {dungeon: dungeon}
  - id: promised-meet-someone
    tone: plain
    job: spinner
    text: <them> promised to meet someone at <mark> half a lifetime ago, and did not go. Offers a gold ring, worth <coins 60>, to be taken there now.
    cast: {mark: landmark}
  - id: keeps-paying-dues
    tone: grim
    job: tax clerk
    never: [hamlet]
    text: <them> keeps paying the dues of a family killed by <lair>, rather than strike out the names. Offers <coins 70> to be taken to see the den empty.
    cast: {lair: lair}
  - id: growls-contradicted-needs
    tone: plain
    job: dog breeder
    text: <them> raises hounds to guard the outlying houses. Needs something that smells of <lair> to train the pups on, and gives the pick of the litter.
    cast: {lair: lair}
  - id: left-window-sits
    tone: plain
    job: deserter
    text: <them> left <faction> by a window and sits facing the door. Will draw a plan of their quarters at <faction.seat> for anyone who spreads word there of a convincing death.
    cast: {faction: faction}
  - id: tests-everything-apprentice
    tone: plain
    job: apothecary
    never: [hamlet]
    text: <them> lost an apprentice to a bite. Pays <coins 60> for venom from <lair>, and gives back a dose of the antidote.
    cast: {lair: lair venomous}
  - id: makes-wooden-monsters
    tone: wry
    job: toymaker
    text: <them> makes wooden monsters, and children complain that they are wrong. Gives a clockwork mouse, which runs thirty feet, for a sketch from life of <lair>.
    cast: {lair: lair}
  - id: vowed-reach-without
    tone: wry
    job: pilgrim
    text: <them> vowed to reach <mark>, <mark.way>, without taking another step, and has been stuck here a year. Pays <coins 45> to be carried.
    cast: {mark: landmark}
  - id: sleeps-barrel-recommends
    tone: wry
    job: cooper
    text: <them> sleeps in a barrel and recommends it. Wants one delivered to <other>, upright and unopened, for <coins 50>. It holds a friend who needs to leave.
    cast: {other: settlement}
  - id: inherits-only-after
    tone: wry
    job: heir
    text: <them> inherits only after spending a night in <dungeon>, and is frightened of moths. Offers <coins 150> to companions, or <coins 50> to false witnesses.
    cast: {dungeon: dungeon}
  - id: deaf-anvil-side
    tone: plain
    job: smith
    text: <them> is deaf on the anvil side. Will silver a blade free in return for any old metalwork from <dungeon>.
    cast: {dungeon: dungeon}
  - id: knows-everyone-stains
    tone: plain
    job: launderer
    text: <them> washes for travellers. Found a cook's letter about poisoning <other.ruler> in a shirt. Taken to <other>, it earns <coins 80>, half for the finder.
    cast: {other: settlement}
  - id: won-local-footrace
    tone: wry
    job: champion
    text: <them> has won the local footrace nine times and is unbearable. Bets <coins 50> on beating anyone to <mark>, <mark.way>, and knows no short cuts whatever.
    cast: {mark: landmark}
  - id: fallen-starved-news
    tone: wry
    job: gossip
    text: <them> has fallen out with <friend> of <friend.home>, and is starved of news. Will say which local rumours are false in return for carrying an apology.
    cast: {friend: resident}
  - id: still-enters-rooms
    tone: wry
    job: retired thief
    text: <them> still enters rooms by the window. Wants a stolen christening cup put back, unnoticed, in the house of <other.ruler> in <other>, and gives a silk rope for it.
    cast: {other: settlement}
  - id: idolises-dresses-like
    tone: wry
    job: stablehand
    text: <them> idolises <party> and dresses like their leader. Would lend out any guest's horse for a night in exchange for something that one of them has worn.
    cast: {party: party}
  - id: blue-elbows-cannot
    tone: wry
    job: dyer
    text: <them> is blue to the elbows and cannot commit crimes. Pays <coins 40> for a sack of the lichen at <mark>, gathered without telling other dyers.
    cast: {mark: landmark}
  - id: seen-rats-carry
    tone: grim
    job: rat-catcher
    text: <them> has seen the rats carry their young out of one cellar, and is not believed. The house will fall in the next heavy rain. Getting the family out earns <coins 30> and a good terrier.
  - id: lonely-knits-wants
    tone: wry
    job: executioner
    never: [hamlet]
    text: <them> is lonely, and knits. Wants to be invited to dinner, just once, and would repay it with a knot that looks fatal and is not.
  - id: wears-days-work
    tone: wry
    job: tooth-drawer
    never: [hamlet]
    text: <them> wears the day's work on a string. Pays <coins 5> for any fang over two inches, and can fit a hollow tooth that holds one dose.
  - id: sees-upstairs-window
    tone: wry
    job: lamplighter
    text: <them> sees into every upstairs window and is burdened by it. Wants someone to confess to, and will leave any one street dark for a night in return.
    needs: [large]
  - id: cannot-speak-quietly
    tone: wry
    job: town crier
    text: <them> cannot speak quietly, even about love. Needs a proposal delivered in a whisper, and will cry any announcement for a week in return.
    needs: [large]
  - id: once-got-child
    tone: grim
    job: advocate
    text: <them> once got a child-killer acquitted, and has followed him ever since. Wants a night's relief from watching his door, and will defend the party free.
    needs: [large]
  - id: cannot-resist-correcting
    tone: wry
    job: forger
    text: <them> cannot resist correcting the original's spelling. Pays <coins 20> for any genuine seal or signature, and makes passes at <price 30> that fail one time in six.
    needs: [large]
  - id: never-real-fight
    tone: wry
    job: fencing master
    text: <them> has never been in a real fight and lies awake about it. Gives a month's lessons for a safe chance to be in one.
    needs: [large]
  - id: face-spoilt-patrons
    tone: grim
    job: actor
    text: <them> had a face spoilt by a patron's acid, and can paint on any other. Wants that patron frightened out of town, and will disguise the whole party once.
    needs: [large]
  - id: smell-where-slept
    tone: wry
    job: perfumer
    text: <them> can smell where you slept last week. Pays <coins 30> for monster musk, and blends a scent that makes that kind of monster hesitate for a round.
    needs: [large]
  - id: hates-empty-cell
    tone: wry
    job: gaoler
    text: <them> hates an empty cell and takes escapes personally. Pays <coins 25> to anyone who can break out, and lets valued testers have one real night off.
    needs: [large]
  - id: going-blind-fumes
    tone: plain
    job: alchemist
    text: <them> is going blind from the fumes, and has no pupil. Wants someone to write down thirty years' work, a week's task, and gives two flasks of acid that eat through a lock.
    needs: [large]
  - id: grown-too-big
    tone: wry
    job: chimney sweep
    text: <them> has grown too big for the work and will not admit it. Wants a new trade, and offers a map of the flues in every great house.
    needs: [large]
  - id: immune-nine-poisons
    tone: grim
    job: food taster
    text: <them> is immune to nine poisons and dying of the tenth. Will identify any potion, by sipping, in exchange for a night's company.
    needs: [large]
  - id: owns-sow-smell
    tone: wry
    job: swineherd
    text: <them> owns a sow that can smell buried metal. Lends her for <price 10> a day, or free to anyone who will tell the butcher she has died.
    needs: [small]
  - id: found-childs-skeleton
    tone: grim
    job: thatcher
    text: <them> found a child's skeleton in an old roof, and has not slept since. Wants it buried quietly, to spare a mother who is ninety, and gives a long ladder.
    needs: [small]
  - id: scream-carries-miles
    tone: wry
    job: bird-scarer
    text: <them> has a scream that carries two miles. Wants to see a city, and will come along as an alarm for nothing but meals.
    needs: [small]
    never: [islet]
  - id: claims-hundred-twelve
    tone: wry
    job: oldest inhabitant
    text: <them> claims to be a hundred and twelve, and is ninety. Wants a rival's birth record lost, and offers the true site of a buried pot of <coins 60>.
  - id: tell-what-blade
    tone: grim
    job: knife-grinder
    text: <them> can tell what a blade last cut, and wishes otherwise. Wants protection while accusing a neighbour, who did kill his lodger, and will put <attack +1> on an edge for one fight.
  - id: finds-water-unfailingly
    tone: wry
    job: dowser
    text: <them> finds water unfailingly, but only by falling into it. Wants swimming lessons, and will walk ahead of the party anywhere for a week.
  - id: built-flying-machine
    tone: wry
    job: carpenter
    text: <them> has built a flying machine and needs someone lighter to try it. Pays <coins 30>. It glides two hundred yards from any height, once.
  - id: lays-places-meal
    tone: plain
    job: mourner
    text: <them> lays two places at every meal. Wants a guest to sit in the other chair and talk, and gives a good bed and a dead spouse's sword.
  - id: coat-nineteen-pockets
    tone: wry
    job: poacher
    text: <them> has a coat with nineteen pockets, some moving. Needs an alibi for last week, and repays it by teaching a snare that will hold a man.
  - id: moved-solitude-before
    tone: wry
    job: hermit
    text: <them> moved here for the solitude, before the rest came. Pays <coins 25> for directions to somewhere really empty, and leaves the party the hut.
  - id: egg-big-head
    tone: wry
    job: egg-seller
    text: <them> has one egg as big as a head, warm, bought from a stranger. Wants it gone before it hatches, and will pay <coins 10>. It is a goose, but a very large one.
  - id: staked-daughters-indenture
    tone: grim
    job: gambler
    text: <them> staked a daughter's indenture at dice, and lost it to a cheat. Wants <price 60> or a better cheat to win it back, and will serve the party for a year.
  - id: walks-backwards-habit
    tone: wry
    job: ropemaker
    text: <them> walks backwards from habit. Wants a testimonial from someone whose life has hung on the product, and gives a hundred feet to any likely candidate.
  - id: mixed-babies-rich
    tone: wry
    job: childminder
    text: <them> has mixed up two babies, one of them rich. Gives a silver rattle worth <coins 40> for a discreet way to tell them apart. The rich family's dog knows.
  - id: makes-verses-those
    tone: grim
    job: poet
    text: <them> makes verses for those who die unburied, so that they lie quiet. Pays <coins 5> for the name of any corpse found in the wilds, and the verse does keep it from rising.
  - id: hides-runaway-bondsman
    tone: grim
    job: cheesemaker
    text: <them> hides a runaway bondsman in the ripening cellar, and the hunters are a week behind. Pays <coins 40> and a month's cheese to have him taken two days' walk away.
  - id: sleeps-standing-eyes
    tone: wry
    job: sentry
    never: [hamlet]
    text: <them> sleeps standing, with eyes painted on the lids. Wants someone to cover one night a week, and lends the gate key for the purpose.
  - id: sells-charms-alarmed
    tone: wry
    job: pedlar
    text: <them> sells charms, and is alarmed to find that one works. It is the tin hare, one of sixty, and turns one arrow a day. Whoever finds that out may keep it.
  - id: learnt-tune-something
    tone: wondrous
    job: musician
    text: <them> learnt one tune from something that sang outside a sickroom, and whoever hears it sleeps without pain. Will teach it to anyone who sits up three nights with the dying.
  - id: takes-other-peoples
    tone: grim
    job: hedge witch
    text: <them> takes other people's sicknesses into a row of clay dolls, and has run out of shelf. Wants twelve buried unbroken, a day's walk off, and will lift one curse. Whoever breaks one gets the fever.
  - id: shakes-hands-slightly
    tone: grim
    job: glover
    text: <them> shakes hands for slightly too long, measuring. Has noticed that a neighbour's hands have shrunk. A twin has killed and replaced him. Finding the body, under the woodpile, earns fine gauntlets.
  - id: mends-pots-bits
    tone: plain
    job: tinker
    text: <them> mends pots with bits of old armour, and knows whose. Pays <coins 10> for battlefield scrap, and can make a lantern that shuts without a click.
  - id: saying-good-night
    tone: wondrous
    job: sexton
    text: <them> has been saying good night to the graves for years, and lately one answers. Pays <coins 20> for company. It is the first person ever buried here, and asks whether the trees that she planted came up.
  - id: enormous-throwing-matches
    tone: wry
    job: wrestler
    text: <them> is enormous and has been throwing matches to a blackmailer. Wants some love poems recovered from under the blackmailer's bed, and will break one door or person in return.
  - id: losing-use-both
    tone: plain
    job: falconer
    text: <them> is losing the use of both hands. Wants an old hawk carried a day's walk off and freed, and gives the young one, which circles over anything large within a mile.
  - id: buys-fat-asks
    tone: wry
    job: soap-boiler
    text: <them> buys fat and asks no questions. Pays <coins 8> a bucket, and sells a soft soap that will get anyone out of manacles.
  - id: weaves-small-coffin
    tone: grim
    job: basket-maker
    text: <them> weaves a small coffin each spring, for a child who wandered off, and each a size larger. Wants this year's left in the wilds with food in it, and gives a wicker shield that floats.
  - id: feels-whatever-other
    tone: grim
    job: twin
    text: <them> feels whatever the other twin feels, and for a month it has been cold iron on both wrists. Needs <price 50> for the fine, and will carry a torch anywhere to earn it.
  - id: whispers-disturb-pays
    tone: plain
    job: mushroom grower
    text: <them> works in old cellars, and goes about with shaded eyes. Pays <coins 15> for a sack of monster dung, and gives a jar of caps that glow like a candle for a week.
  - id: owes-everyone-best
    tone: wry
    job: debtor
    text: <them> owes everyone, and so is the best-protected person here. Wants to fake a death, and will sign over a locked chest that has served as security for years. It holds bricks.
  - id: sees-exactly-minute
    tone: wry
    job: seer
    text: <them> sees exactly one minute ahead, and answers before being asked. Longs to be surprised, and will stand beside anyone who manages it through one night's gambling.
  - id: still-feel-lost
    tone: grim
    job: old porter
    text: <them> can still feel the lost hand, which lies cold in the rubble outside <dungeon>, <dungeon.way>. Offers <coins 40>, and the ring on it, to have it brought home and buried warm.
    cast: {dungeon: dungeon}
    promises: {dungeon.door: "In the rubble outside lies a hand with a ring on it, cold and undecayed. It belongs to <them>."}
  - id: looks-after-god
    tone: wry
    job: shrine keeper
    text: <them> looks after a god with no other worshippers, who is pathetically attentive. Wants one convert. The convert's first small prayer, for a dry bed or a lost key, is granted.
  - id: keeps-catch-both
    tone: plain
    job: eel-catcher
    text: <them> knows every hole in the bank. Has snagged a strongbox on the bed of <river>, and offers half of its <coins 120> to a strong swimmer.
    needs: [river]
  - id: remembers-passenger-sick
    tone: plain
    job: ferry hand
    text: <them> remembers every passenger for ten years back. Wants a job on land, and will say who has crossed, when, and carrying what.
    needs: [ferry]
  - id: charges-leg-views
    tone: wry
    job: toll-keeper
    text: <them> charges by the leg, and has views on snakes. Gives free crossing for life to whoever catches the night-time gate jumper, who is the toll-keeper's own son, courting.
    needs: [bridge]
  - id: ties-knot-drowned
    tone: wry
    job: net-mender
    text: <them> ties a knot for every drowned neighbour, and one has come undone. Pays <coins 30> to have the beach watched for a night. That man is alive, and creeps home at night for fear of his creditors.
    needs: [coast]
  - id: blind-steers-taste
    tone: wondrous
    job: pilot
    text: <them> is blind and steers by the taste of the water. Has lately tasted a river that is on no chart, and will take the party anywhere along the coast if they help to look for it.
    needs: [coast]
  - id: never-afloat-does
    tone: wry
    job: boatbuilder
    text: <them> has never been afloat and does not hold with it. Lends a new skiff to anyone who will cross the lake and report how it behaves.
    needs: [shore]
  - id: found-well-dressed
    tone: wry
    job: ice-cutter
    text: <them> has found a well-dressed stranger inside a block, and keeps him in the shed. Wants armed company for the thawing, and offers his rings, worth <coins 70>. He wakes, and asks for them back.
    climates: [cold]
  - id: wears-whole-stock
    tone: plain
    job: furrier
    text: <them> can tell from a pelt what winter it grew in. Trades a set of winter furs for any white pelt without a hole in it.
    climates: [cold]
  - id: sleeps-dogs-manners
    tone: plain
    job: sledge driver
    text: <them> sleeps with the dogs for warmth. Wants a stolen lead dog recovered from a neighbour's yard, and will haul the party's loads for a month.
    climates: [cold]
  - id: name-well-sip
    tone: plain
    job: water-seller
    text: <them> can name any well from a sip. Pays <coins 10> for a flask from each new source, and will say whether it is safe.
    climates: [arid]
  - id: spits-thinking-needs
    tone: wry
    job: camel doctor
    text: <them> spits when thinking. Needs four strong people to hold a patient for an hour, and pays with a sound but vindictive camel.
    climates: [arid]
  - id: bitten-often-mosquitoes
    tone: wry
    job: snake-catcher
    text: <them> has been bitten so often that mosquitoes die. Wants a python got out of the shrine roof without blasphemy, and gives two doses of antivenom.
    climates: [tropical]
  - id: bird-repeats-murder
    tone: grim
    job: parrot trainer
    text: <them> has a bird that repeats a murder, in both voices. The killer's is the next-door neighbour's. Pays <coins 30> to have the bird taken far away, or the man arrested.
    climates: [tropical]
  - id: laid-ring-thorn
    tone: wondrous
    job: hedge-layer
    text: <them> has laid a ring of thorn round the graves, which the dead cannot cross, and is too stiff to close the last gap. A day's help earns cuttings enough to ring a camp, once.
    climates: [temperate]
  - id: lost-nine-lambs
    tone: plain
    job: shepherd
    text: <them> has lost nine lambs to <lair>, and has lain out watching them. Will tell when they sleep and where they drink to anyone who means to use it.
    cast: {lair: lair}
  - id: walks-back-week
    tone: plain
    job: carrier
    text: <them> walks to <other> and back each week, and has lately been followed. Wants company for one trip, and will carry the party's letters ever after.
    cast: {other: settlement}
    never: [islet]
  - id: made-mail-friend
    tone: plain
    job: armourer
    text: <them> made the mail in which a friend died, and wants to see where it failed. It lies in <dungeon>. Whoever brings it gets the next shirt, made without the fault.
    cast: {dungeon: dungeon}
    never: [hamlet]
    promises: {dungeon: "Bones in a good mail shirt, which has split under the left arm. <them> made it."}
  - id: cannot-get-harvest
    tone: plain
    job: widowed farmer
    text: <them> cannot get the harvest in alone, and will not beg. Three days' work earns a barn to hide in, and a neighbour's loyalty.
    needs: [small]
  - id: prisoner-years-misses
    tone: plain
    job: interpreter
    text: <them> was a prisoner of <lair> for two years, and misses one of them. Will come along to any parley, provided that it is tried before swords.
    cast: {lair: lair talks}
  - id: once-broke-passage
    tone: plain
    job: well-digger
    text: <them> once broke into a passage, thirty feet down, and filled it in again. It ran towards <dungeon>. Will open it for anyone who promises to wall it up behind them.
    cast: {dungeon: dungeon}
    never: [wet]
  - id: found-same-small
    tone: grim
    job: corpse-washer
    text: <them> has found the same small puncture behind the ear of three old people, all nursed by one devoted niece. She has just moved in with a fourth. Needs a witness who will be believed.
  - id: infants-rear-goats
    tone: grim
    job: nurse
    text: <them> has two infants to rear, and goat's milk for one. The rich family's child gets it, and the other has meal and water. A second goat would buy the key to any room in that house.
  - id: came-home-grave
    tone: grim
    job: returned soldier
    text: <them> came home to a grave with the right name on it, and a spouse remarried. Lives under another name, two doors away. Wants to be taken somewhere dangerous before being recognised.
  - id: paid-burn-something
    tone: grim
    job: charcoal burner
    text: <them> was paid to burn something in the last stack, and raked out buckles. They bear the mark of <faction>. Wants to be got away to <other> before the payer thinks it over.
    cast: {faction: faction, other: settlement}
  - id: named-neighbours-save
    tone: grim
    job: informer
    text: <them> named six neighbours to save a brother, who was hanged with them. Is sold food only at the back door. Knows everyone's secrets still, and will give them all for one meal at a table.
  - id: sees-dead-place
    tone: grim
    job: night watcher
    text: <them> sees the dead of this place gather at the boundary each dusk, and counts them. Lately there are two extra, with the faces of people still living. Wants help in keeping those two alive.
  - id: working-off-grandfathers
    tone: grim
    job: debt servant
    text: <them> is working off a grandfather's loan, which has doubled. It would take <price 140> to end it. Knows where the master keeps the book, and that nineteen others are in it.
  - id: meat-sell-through
    tone: grim
    job: butcher
    text: <them> has had meat to sell all through a hard year, and buys it by night from <lair>. Has never asked. Found a ring in the last load, and wants someone else to go and look.
    cast: {lair: lair talks}
  - id: weaves-sleep-cloth
    tone: wondrous
    job: weaver
    text: <them> weaves in sleep, and the cloth shows places never visited. The latest is the inside of <dungeon>, with figures very like the party. Will give it up for a true account of how it comes out.
    cast: {dungeon: dungeon}
  - id: goes-south-wild
    tone: wondrous
    job: goose-herd
    text: <them> goes south with the wild geese each autumn, in their shape, and has seen the whole country from above. Wants an arrowhead cut out of one shoulder, and will describe any three hexes.
  - id: freeing-figure-boulder
    tone: wondrous
    job: stonecutter
    text: <them> has been freeing a figure from a boulder for twenty years, and it has begun to help. Needs a chisel from <dungeon> for the eyes. It will carry one load, of any weight, for whoever it sees first.
    cast: {dungeon: dungeon}
  - id: found-inside-fallen
    tone: wondrous
    job: foundling
    text: <them> was found inside a fallen star, and is still too warm to hold hands with. Wants to be taken to <mark> on a clear night, to be seen from above. Snow melts for ten feet around.
    cast: {mark: landmark}
  - id: cast-bell-too
    tone: wondrous
    job: bell-founder
    text: <them> has cast a bell too deep to hear, which makes hills answer. Wants it rung at <mark>. The answer comes up through the feet, and tells where the nearest hollow place lies.
    cast: {mark: landmark}
    never: [hamlet]
  - id: raised-seed-jar
    tone: wondrous
    job: gardener
    text: <them> has raised one seed from a jar sealed by <age>. It turns away from the sun, towards <dungeon>, where its mate still grows. Pollen from there would set a fruit that cures blindness.
    cast: {dungeon: dungeon, age: age}
    promises: {dungeon: "A white plant flowers in a crack of the floor, leaning towards <town>. Its pollen comes off on a feather."}
  - id: once-arrow-looked
    tone: wondrous
    job: old hunter
    text: <them> once had <beast> under an arrow, and was looked at, and has eaten no meat since. Wants to see it again before dying, and can bring companions within a stone's throw unnoticed.
    cast: {beast: great-lair}
  - id: copies-frost-found
    tone: wondrous
    job: lacemaker
    text: <them> copies frost, and has found that it is writing. After nine winters there is most of a letter, addressed to the mountains. Whoever reads it aloud on a summit is spared all cold for a year.
    climates: [temperate, cold]
  - id: loved-cloud-followed
    tone: wondrous
    job: water-carrier
    text: <them> is loved by a cloud, which has followed since childhood. Wants one day of sun, and will lend it for a journey to anyone who can coax it away with singing.
  - id: alone-still-language
    tone: wondrous
    job: last speaker
    text: <them> alone still has the language in which animals were first addressed. Wants a pupil. A week's study gives one sentence, which any beast will stop and hear out.
  - id: making-rope-ordered
    tone: wondrous
    job: ropemaker
    text: <them> is making a rope, ordered by a great-grandparent's customer, that is now nine miles long. One end has begun to rise. Will cut off fifty feet, which climbs by itself, for a bale of good hemp.
  - id: once-fetched-night
    tone: wondrous
    job: midwife
    text: <them> was once fetched by night to a birth under <mark>, and had one eye touched with ointment. It sees whatever is invisible. Wants a naming gift carried to the child, and will look over any one thing or person.
    cast: {mark: landmark}
  - id: makes-glass-slow
    tone: wondrous
    job: mirror-grinder
    text: <them> makes glass so slow that light takes a year to cross it. Wants a pane left at <mark> and the old one fetched home. It will show everyone who came there.
    cast: {mark: landmark}
    never: [hamlet]
  - id: god-whose-last
    tone: wondrous
    job: shrine sweeper
    text: <them> is a god whose last temple this was, and is content. Asks only that travellers say where they have been. Those who tell it well find that their packs weigh nothing the next day.
  - id: knows-tune-standing
    tone: wondrous
    job: piper
    text: <them> knows a tune that standing stones once danced to, all but the ending. It is cut on a wall in <dungeon>. Played whole, it will shift any one stone, of any size, ten feet.
    cast: {dungeon: dungeon}
  - id: block-bottom-first
    tone: wondrous
    job: salt-seller
    text: <them> has a block from the bottom of the first sea, with a small live fish in it. Wants it carried to open water and dissolved. No creature of that water will afterwards harm the bearer.
  - id: stave-seasoned-twenty
    tone: plain
    job: bowyer
    text: <them> has a stave that has seasoned for twenty years, and nobody fit to draw it. Will give the bow to whoever brings back an arrow shot into the door of <dungeon>.
    cast: {dungeon: dungeon}
    promises: {dungeon.door: "An old arrow is sunk to the feathers over the entrance, twelve feet up."}
  - id: led-party-waited
    tone: plain
    job: guide
    text: <them> led a party to <dungeon>, waited the agreed three days, and left. Has wondered since about the fourth. Will take anyone there for nothing, and wait as long as it takes.
    cast: {dungeon: dungeon}
  - id: bought-fine-grey
    tone: plain
    job: horse dealer
    text: <them> bought a fine grey with blood under its saddle, and has since learnt that it belongs to <faction.leader>. Whoever returns it and explains may choose any other from the yard.
    cast: {faction: faction}
  - id: take-vows-enclosure
    tone: plain
    job: novice
    text: <them> is to take vows of enclosure, and has never been a mile from the door. Wants to see <mark> first. Reads three old scripts, and will afterwards translate anything sent by letter.
    cast: {mark: landmark}
  - id: found-gold-dust
    tone: plain
    job: miller
    text: <them> has found gold dust in the grit of a new millstone. It was quarried beside <mark>. Offers half of whatever is there, which is <coins 120>, to someone who can be absent without talk.
    cast: {mark: landmark}
  - id: eight-spears-people
    tone: plain
    job: watch captain
    text: <them> has eight spears, and six people to hold them. Wants them shown how to stand against a charge. After three days' drill they will come to the party's help once, within a hex.
  - id: sixteen-fathers-sword
    tone: plain
    job: orphan
    text: <them> is sixteen, and has a father's sword and a name to ask for in <other>. The name is that of the ruler there, who owes the father a life and will repay the escort too.
    cast: {other: settlement}
  - id: sister-among-letter
    tone: plain
    job: saddler
    text: <them> has a sister among <faction>, and has had no letter in a year. She is well, and forbidden to write. Whoever carries word both ways gets a pack that takes one more load.
    cast: {faction: faction}
  - id: keeps-map-where
    tone: plain
    job: physician
    text: <them> keeps a map of where each patient fell ill, and the pins make a line towards <lair.place>. Will treat the party free if they bring a jar of the water there.
    cast: {lair: lair}
    never: [hamlet]
  - id: knows-tale-told
    tone: plain
    job: storyteller
    text: <them> knows the tale of <dungeon> as it was told before the place was shut. Trades it for a new one that is true. It gets the builders wrong and the first trap right.
    cast: {dungeon: dungeon}
  - id: digs-clay-remembers
    tone: wondrous
    job: potter
    text: <them> digs a clay that remembers, and the jars speak in the voices of those who once walked on it. One has begun calling for help, in the tongue of <age>. Wants it carried to <mark>, where it was dug, and gives a jar that will hold one message for ever.
    cast: {mark: landmark, age: age}
  - id: tends-mare-foal
    tone: wondrous
    job: ostler
    text: <them> tends a mare that is in foal to the north wind, and has been for three years. She will drop it only on high open ground, in a gale. Those who get her there may each call the colt once.
  - id: mends-tears-dusk
    tone: wondrous
    job: mender
    text: <them> mends tears in the dusk, where it wears thin, with a very long needle. There is one at <mark> too high to reach alone. Those who hold the ladder get the offcut, which hides one person in any half light.
    cast: {mark: landmark}
  - id: wakes-day-year
    tone: wondrous
    job: sleeper
    text: <them> wakes for one day in each year, and is two hundred by the calendar. Wakes for the party, out of season, having dreamt every room of <dungeon>. Answers three questions before the eyes close.
    cast: {dungeon: dungeon}
