residents:
  - id: judges-character-heels
    job: cobbler
    text: <them> judges character by heels, aloud. Wants a piece of hide from <beast>, <beast.way>, and will make the bringer boots that never wear out.
    cast: {beast: great-lair}
  - id: bakes-birthday-loaf
    job: baker
    text: <them> bakes a birthday loaf each year for a brother who went into <dungeon>, <dungeon.way>. Pays <coins 30> to have this year's left inside the door.
    cast: {dungeon: dungeon}
  - id: hums-while-working
    job: bonesetter
    text: <them> hums while working, louder for bad breaks. Wants the whole skeleton of <lair.a> from <lair.place>, <lair.way>, and offers <coins 60> or a year's free splints.
    cast: {lair: lair}
  - id: sold-forty-views
    job: painter
    text: <them> has sold forty views of <mark> without ever seeing it. Will pay <coins 40> for an escort there, <mark.way>, and as much again for silence about the differences.
    cast: {mark: landmark}
    never: [hamlet]
  - id: names-barrel-after
    job: brewer
    text: <them> names each barrel after an enemy. Wants a cup of live yeast stolen from the best brewhouse in <other>, <other.way>, and pays <coins 50> if it arrives warm.
    cast: {other: settlement}
  - id: cannot-pass-lock
    job: locksmith
    never: [hamlet]
    text: <them> cannot pass a lock without apologising to it. Pays <coins 25> for each one brought whole from <dungeon>, <dungeon.way>, and throws in a set of picks.
    cast: {dungeon: dungeon}
  - id: corrects-grammar-threats
    job: schoolteacher
    text: <them> corrects the grammar of threats. Has taught for years that <lair.many> do not exist, and will pay <coins 40> to have those at <lair.place>, <lair.way>, kept quiet or removed.
    cast: {lair: lair}
    never: [hamlet]
  - id: measures-new-acquaintances
    job: gravedigger
    text: <them> measures new acquaintances by eye and is never an inch out. Wants to see how they did things at <dungeon>, <dungeon.way>, and will dig for the party unpaid.
    cast: {dungeon: dungeon}
  - id: speaks-through-mouthful
    job: tailor
    text: <them> speaks through a mouthful of pins. Needs a wedding coat delivered uncreased to <other.ruler> in <other>, <other.way>, and pays with a reversible cloak, two disguises in one.
    cast: {other: settlement}
  - id: never-takes-off
    job: beekeeper
    text: <them> never takes off the veil. Wants a hive carried to <mark>, <mark.way>, and left a week, to see what the honey does. Offers <coins 35> and the first comb, which restores 1d6 <term hp>.
    never: [cold]
    cast: {mark: landmark}
  - id: ran-dropped-regimental
    job: retired soldier
    text: <them> ran from <lair>, <lair.way>, and dropped a regimental flag outside their den. Would give a mail shirt to have it back before the reunion.
    cast: {lair: lair}
    never: [islet]
  - id: nocturnal-resents-needs
    job: astrologer
    never: [hamlet]
    text: <them> is nocturnal and resents it. Needs the exact moment of sunrise noted at <mark>, <mark.way>, and pays with a horoscope good for <term advantage> on one roll.
    cast: {mark: landmark}
  - id: inspects-teeth-without
    job: matchmaker
    text: <them> inspects teeth without asking. Has promised a bride in <other>, <other.way>, to a groom who has bolted, and pays <coins 60> for him or anyone similar.
    cast: {other: settlement}
  - id: stands-downwind-courtesy
    job: tanner
    text: <them> stands downwind out of courtesy. Pays <coins 20> a hide for <lair.many>, which den at <lair.place>, <lair.way>, and docks a coin for every hole.
    cast: {lair: lair beast}
  - id: improves-letters-illiterate
    job: scribe
    never: [hamlet]
    text: <them> improves the letters of the illiterate, and has accidentally started a romance with someone in <other>, <other.way>. Pays <coins 30> to learn who. It is another scribe.
    cast: {other: settlement}
  - id: wears-unredeemed-hats
    job: pawnbroker
    never: [hamlet]
    text: <them> wears all the unredeemed hats at once. Holds a pledge from <faction.leader>, long overdue, and offers half of <coins 200> to whoever collects at <faction.seat>.
    cast: {faction: faction}
  - id: tastes-everything-black
    job: herbalist
    text: <them> tastes everything, and has a black tongue. Wants the moss from just inside <dungeon>, <dungeon.way>, and trades one dose of antidote for each sackful.
    cast: {dungeon: dungeon}
  - id: consults-mule-decisions
    job: carter
    text: <them> consults the mule on all decisions. Abandoned a load of good nails near <lair>, <lair.way>, and will carry the party's goods free for a year to get it back.
    cast: {lair: lair}
    never: [islet]
  - id: run-rhymes-slain
    job: ballad-seller
    text: <them> has run out of rhymes for "slain". Pays <coins 50> for an eyewitness description of <beast>, <beast.way>, and will put the witness in the chorus.
    cast: {beast: great-lair}
    never: [hamlet]
  - id: lost-faith-become
    job: priest
    text: <them> has lost all faith and become much kinder. Will tend the party's wounds free for anything from <dungeon>, <dungeon.way>, that suggests there is an afterlife.
    cast: {dungeon: dungeon}
  - id: smashes-anything-customer
    job: potter
    text: <them> smashes anything that a customer haggles over. Wants a sack of earth from <mark>, <mark.way>, for a glaze, and gives six thin flasks made for throwing.
    cast: {mark: landmark}
  - id: weeps-foreclosing-forecloses
    job: moneylender
    never: [hamlet]
    text: <them> weeps when foreclosing, but forecloses. A debtor has joined <faction> at <faction.seat>; serving the writ there earns <coins 45> and a loan without interest.
    cast: {faction: faction}
  - id: eaten-everything-keeps
    job: butcher
    text: <them> has eaten one of everything and keeps tasting notes. Offers <coins 70> for a fresh cut of <lair.one>. The nearest are at <lair.place>, <lair.way>.
    cast: {lair: lair beast}
  - id: raised-impressed-pays
    job: nurse
    text: <them> raised <faction.leader>, and is not impressed. Pays <coins 20> to have a warm vest and a sharp message delivered to <faction.seat>. The bearer will be admitted at once.
    cast: {faction: faction}
  - id: raps-wall-sighs
    job: mason
    text: <them> raps on every wall and sighs. Wants rubbings of the masons' marks at <dungeon>, <dungeon.way>, and in return teaches a trick giving <term advantage> to find one secret door.
    cast: {dungeon: dungeon}
  - id: foreseen-dying-feels
    job: fortune-teller
    text: <them> has foreseen dying at <mark>, <mark.way>, and so feels immortal everywhere else. Pays <coins 40> to have the spot checked for loose stones.
    cast: {mark: landmark}
  - id: keeps-labelled-lock
    job: barber
    text: <them> keeps a labelled lock from every customer. Lacks only <other.ruler> of <other>, <other.way>, and will trade any three from the collection, no questions asked.
    cast: {other: settlement}
  - id: whistles-place-most
    job: goatherd
    text: <them> whistles in place of most words. Dares not fetch the lead goat, which is stuck just above the entrance of <dungeon>, <dungeon.way>. Offers a cheese a week for it.
    cast: {dungeon: dungeon}
  - id: once-minister-still
    job: exile
    text: <them> was once a minister, and still stamps things. Pays <coins 80> to have a memoir lodged safely in <other>, <other.way>. Two hired knives will try for it on the way.
    cast: {other: settlement}
  - id: sights-along-everything
    job: fletcher
    text: <them> sights along everything, including people. Wants anything shed in the den of <beast>, <beast.way>, and will make three arrows with <attack +2> from it.
    cast: {beast: great-lair}
  - id: once-lost-days
    job: chandler
    text: <them> was once lost for three days in <dungeon>, <dungeon.way>, and sleeps with six lights. Gives a dozen candles to anyone who will leave one burning there, for the next.
    cast: {dungeon: dungeon}
  - id: buried-infants-year
    job: midwife
    text: <them> has buried four infants this year, each with the same grey dust in its cradle. It blows from <dungeon>, <dungeon.way>. Pays <coins 60> to have the threshold there washed with lye, which ends it.
    cast: {dungeon: dungeon}
  - id: seven-fingers-story
    job: trapper
    text: <them> has seven fingers and a story for each gap. Will lend four iron traps to anyone going after <lair>, <lair.way>, in return for the first one caught.
    cast: {lair: lair}
  - id: recipe-last-line
    job: cook
    text: <them> has one recipe with the last line torn off. The other half is with a sister in <other>, <other.way>; they do not speak. Pays <coins 35> for the missing words.
    cast: {other: settlement}
  - id: paces-room-entering
    job: surveyor
    text: <them> paces out every room on entering. Pays <coins 5> a chamber for a measured plan of <dungeon>, <dungeon.way>, and can spot where a plan leaves space for more.
    cast: {dungeon: dungeon}
  - id: gives-receipts-once
    job: beggar
    never: [hamlet]
    text: <them> gives receipts. Once owned a house in <other>, <other.way>, with <coins 200> under the hearth, and will say which for a third share and a bath.
    cast: {other: settlement}
  - id: works-local-scandals
    job: weaver
    text: <them> works the local scandals into borders, for those who can read them. Wants the colours of <faction> copied at <faction.seat>, and pays <coins 40>.
    cast: {faction: faction}
  - id: gentle-horses-nobody
    job: farrier
    text: <them> is gentle with horses and nobody else. Sold a good mare to a brute in <other>, <other.way>, and will shoe free for life whoever gets her back.
    cast: {other: settlement}
  - id: licks-things-date
    job: antiquary
    text: <them> licks things to date them. Believes that <age> buried something near <mark>, <mark.way>, and pays <coins 50> for a day's digging there, and keeps the one clay lamp that turns up.
    cast: {age: age, mark: landmark}
  - id: hands-price-list
    job: undertaker
    never: [hamlet]
    text: <them> hands out a price list with condolences. Pays <coins 25> for each set of remains recovered from around <lair.place>, <lair.way>, and bills the families double.
    cast: {lair: lair}
  - id: eyebrows-wants-sealed
    job: glassblower
    never: [hamlet]
    text: <them> has no eyebrows. Wants a sealed bottle of the air from the deepest room of <dungeon>, <dungeon.way>, and gives a burning lens for it.
    cast: {dungeon: dungeon}
  - id: keeps-child-ten
    job: foster parent
    text: <them> keeps a child of ten, who has saved <coins 7> to have <beast> killed, <beast.way>. The child knows all that travellers say of it, and will soon go alone.
    cast: {beast: great-lair}
  - id: cannot-hold-fewer
    job: juggler
    text: <them> cannot hold fewer than three things. Left a partner in the stocks at <other>, <other.way>, and offers to stage a diversion anywhere in return for paying the <coins 20> fine.
    cast: {other: settlement}
  - id: reads-only-last
    job: bookbinder
    never: [hamlet]
    text: <them> reads only last pages. Pays <coins 30> for any book from <dungeon>, <dungeon.way>, however ruined, and can raise scraped-off writing with a hot iron.
    cast: {dungeon: dungeon}
  - id: promised-meet-someone
    job: spinner
    text: <them> promised to meet someone at <mark>, <mark.way>, forty years ago, and got cold feet. Offers a gold ring, worth <coins 60>, to be taken there now.
    cast: {mark: landmark}
  - id: keeps-paying-dues
    job: tax clerk
    never: [hamlet]
    text: <them> keeps paying the dues of a family killed by <lair>, <lair.way>, rather than strike out the names. Offers <coins 70> to be taken to see the den empty.
    cast: {lair: lair}
  - id: growls-contradicted-needs
    job: dog breeder
    text: <them> growls when contradicted. Needs something that smells of <lair>, <lair.way>, to train the pups on, and gives the pick of the litter.
    cast: {lair: lair}
  - id: left-window-sits
    job: deserter
    text: <them> left <faction> by a window and sits facing the door. Will draw a plan of their quarters at <faction.seat> for anyone who spreads word there of a convincing death.
    cast: {faction: faction}
  - id: tests-everything-apprentice
    job: apothecary
    never: [hamlet]
    text: <them> tests everything on an apprentice, who looks terrible. Pays <coins 60> for venom from <lair>, <lair.way>, and gives back a dose of the antidote.
    cast: {lair: lair venomous}
  - id: makes-wooden-monsters
    job: toymaker
    text: <them> makes wooden monsters, and children complain that they are wrong. Gives a clockwork mouse, which runs thirty feet, for a sketch from life of <lair>, <lair.way>.
    cast: {lair: lair}
  - id: vowed-reach-without
    job: pilgrim
    text: <them> vowed to reach <mark>, <mark.way>, without taking another step, and has been stuck here a year. Pays <coins 45> to be carried.
    cast: {mark: landmark}
  - id: sleeps-barrel-recommends
    job: cooper
    text: <them> sleeps in a barrel and recommends it. Wants one delivered to <other>, <other.way>, upright and unopened, for <coins 50>. It holds a friend who needs to leave.
    cast: {other: settlement}
  - id: inherits-only-after
    job: heir
    text: <them> inherits only after spending a night in <dungeon>, <dungeon.way>, and is frightened of moths. Offers <coins 150> to companions, or <coins 50> to false witnesses.
    cast: {dungeon: dungeon}
  - id: deaf-anvil-side
    job: smith
    text: <them> is deaf on the anvil side, and turns it to hagglers. Will silver a blade free in return for any old metalwork from <dungeon>, <dungeon.way>.
    cast: {dungeon: dungeon}
  - id: knows-everyone-stains
    job: launderer
    text: <them> knows everyone by their stains. Found a cook's letter about poisoning <other.ruler> in a shirt. Taken to <other>, <other.way>, it earns <coins 80>, half for the finder.
    cast: {other: settlement}
  - id: won-local-footrace
    job: champion
    text: <them> has won the local footrace nine times and is unbearable. Bets <coins 50> on beating anyone to <mark>, <mark.way>, and knows no short cuts whatever.
    cast: {mark: landmark}
  - id: fallen-starved-news
    job: gossip
    text: <them> has fallen out with <friend> of <friend.home>, and is starved of news. Will say which local rumours are false in return for carrying an apology.
    cast: {friend: resident}
  - id: still-enters-rooms
    job: retired thief
    text: <them> still enters rooms by the window. Wants a stolen christening cup put back, unnoticed, in the house of <other.ruler> in <other>, and gives a silk rope for it.
    cast: {other: settlement}
  - id: idolises-dresses-like
    job: stablehand
    text: <them> idolises <party> and dresses like their leader. Would lend out any guest's horse for a night in exchange for something that one of them has worn.
    cast: {party: party}
  - id: blue-elbows-cannot
    job: dyer
    text: <them> is blue to the elbows and cannot commit crimes. Pays <coins 40> for a sack of the lichen at <mark>, <mark.way>, gathered without telling other dyers.
    cast: {mark: landmark}
  - id: seen-rats-carry
    job: rat-catcher
    text: <them> has seen the rats carry their young out of one cellar, and is not believed. Its roof falls within the week. Getting the family out earns <coins 30> and a good terrier.
  - id: lonely-knits-wants
    job: executioner
    never: [hamlet]
    text: <them> is lonely, and knits. Wants to be invited to dinner, just once, and would repay it with a knot that looks fatal and is not.
  - id: wears-days-work
    job: tooth-drawer
    never: [hamlet]
    text: <them> wears the day's work on a string. Pays <coins 5> for any fang over two inches, and can fit a hollow tooth that holds one dose.
  - id: sees-upstairs-window
    job: lamplighter
    text: <them> sees into every upstairs window and is burdened by it. Wants someone to confess to, and will leave any one street dark for a night in return.
    needs: [large]
  - id: cannot-speak-quietly
    job: town crier
    text: <them> cannot speak quietly, even about love. Needs a proposal delivered in a whisper, and will cry any announcement for a week in return.
    needs: [large]
  - id: once-got-child
    job: advocate
    text: <them> once got a child-killer acquitted, and has followed him ever since. Wants a night's relief from watching his door, and will defend the party free.
    needs: [large]
  - id: cannot-resist-correcting
    job: forger
    text: <them> cannot resist correcting the original's spelling. Pays <coins 20> for any genuine seal or signature, and makes passes at <coins 30> that fail one time in six.
    needs: [large]
  - id: never-real-fight
    job: fencing master
    text: <them> has never been in a real fight and lies awake about it. Gives a month's lessons for a safe chance to be in one.
    needs: [large]
  - id: face-spoilt-patrons
    job: actor
    text: <them> had a face spoilt by a patron's acid, and can paint on any other. Wants that patron frightened out of town, and will disguise the whole party once.
    needs: [large]
  - id: smell-where-slept
    job: perfumer
    text: <them> can smell where you slept last week. Pays <coins 30> for monster musk, and blends a scent that makes that kind of monster hesitate for a round.
    needs: [large]
  - id: hates-empty-cell
    job: gaoler
    text: <them> hates an empty cell and takes escapes personally. Pays <coins 25> to anyone who can break out, and lets valued testers have one real night off.
    needs: [large]
  - id: going-blind-fumes
    job: alchemist
    text: <them> is going blind from the fumes, and has no pupil. Wants someone to write down forty years' work, a week's task, and gives two flasks of acid that eat through a lock.
    needs: [large]
  - id: grown-too-big
    job: chimney sweep
    text: <them> has grown too big for the work and will not admit it. Wants a new trade, and offers a map of the flues in every great house.
    needs: [large]
  - id: immune-nine-poisons
    job: food taster
    text: <them> is immune to nine poisons and bored by food. Will identify any potion, by sipping, in exchange for a flavour never met before.
    needs: [large]
  - id: owns-sow-smell
    job: swineherd
    text: <them> owns a sow that can smell buried metal. Lends her for <coins 10> a day, or free to anyone who will tell the butcher she has died.
    needs: [small]
  - id: found-childs-skeleton
    job: thatcher
    text: <them> found a child's skeleton in an old roof, and has not slept since. Wants it buried quietly, to spare a mother who is ninety, and gives a forty-foot ladder.
    needs: [small]
  - id: scream-carries-miles
    job: bird-scarer
    text: <them> has a scream that carries two miles. Wants to see a city, and will come along as an alarm for nothing but meals.
    needs: [small]
    never: [islet]
  - id: claims-hundred-twelve
    job: oldest inhabitant
    text: <them> claims to be a hundred and twelve, and is ninety. Wants a rival's birth record lost, and offers the true site of a buried pot of <coins 60>.
  - id: tell-what-blade
    job: knife-grinder
    text: <them> can tell what a blade last cut, and wishes otherwise. Wants protection while accusing a neighbour, who did kill his lodger, and will put <attack +1> on an edge for one fight.
  - id: finds-water-unfailingly
    job: dowser
    text: <them> finds water unfailingly, but only by falling into it. Wants swimming lessons, and will walk ahead of the party anywhere for a week.
  - id: built-flying-machine
    job: carpenter
    text: <them> has built a flying machine and needs someone lighter to try it. Pays <coins 30>. It glides two hundred yards from any height, once.
  - id: lays-places-meal
    job: mourner
    text: <them> lays two places at every meal. Wants a guest to sit in the other chair and disagree about things, and gives a good bed and a dead spouse's sword.
  - id: coat-nineteen-pockets
    job: poacher
    text: <them> has a coat with nineteen pockets, some moving. Needs an alibi for last week, and repays it by teaching a snare that will hold a man.
  - id: moved-solitude-before
    job: hermit
    text: <them> moved here for the solitude, before the rest came. Pays <coins 25> for directions to somewhere really empty, and leaves the party the hut.
  - id: egg-big-head
    job: egg-seller
    text: <them> has one egg as big as a head, warm, bought from a stranger. Wants it gone before it hatches, and will pay <coins 10>. It is a goose, but a very large one.
  - id: staked-daughters-indenture
    job: gambler
    text: <them> staked a daughter's indenture at dice, and lost it to a cheat. Wants <coins 60> or a better cheat to win it back, and will serve the party for a year.
  - id: walks-backwards-habit
    job: ropemaker
    text: <them> walks backwards from habit. Wants a testimonial from someone whose life has hung on the product, and gives a hundred feet to any likely candidate.
  - id: mixed-babies-rich
    job: childminder
    text: <them> has mixed up two babies, one of them rich. Gives a silver rattle worth <coins 40> for a discreet way to tell them apart. The rich family's dog knows.
  - id: makes-verses-those
    job: poet
    text: <them> makes verses for those who die unburied, so that they lie quiet. Pays <coins 5> for the name of any corpse found in the wilds, and the verse does keep it from rising.
  - id: hides-runaway-bondsman
    job: cheesemaker
    text: <them> hides a runaway bondsman in the ripening cellar, and the hunters are a week behind. Pays <coins 40> and a month's cheese to have him taken two days' walk away.
  - id: sleeps-standing-eyes
    job: sentry
    never: [hamlet]
    text: <them> sleeps standing, with eyes painted on the lids. Wants someone to cover one night a week, and lends the gate key for the purpose.
  - id: sells-charms-alarmed
    job: pedlar
    text: <them> sells charms, and is alarmed to find that one works. It is the tin hare, one of forty, and turns one arrow a day. Whoever finds that out may keep it.
  - id: learnt-tune-something
    job: musician
    text: <them> learnt one tune from something that sang outside a sickroom, and whoever hears it sleeps without pain. Will teach it to anyone who sits up three nights with the dying.
  - id: takes-other-peoples
    job: hedge witch
    text: <them> takes other people's sicknesses into a row of clay dolls, and has run out of shelf. Wants twelve buried unbroken, a day's walk off, and will lift one curse. Whoever breaks one gets the fever.
  - id: shakes-hands-slightly
    job: glover
    text: <them> shakes hands for slightly too long, measuring. Has noticed that a neighbour's hands have shrunk. A twin has killed and replaced him. Finding the body, under the woodpile, earns fine gauntlets.
  - id: mends-pots-bits
    job: tinker
    text: <them> mends pots with bits of old armour, and knows whose. Pays <coins 10> for battlefield scrap, and can make a lantern that shuts without a click.
  - id: saying-good-night
    job: sexton
    text: <them> has been saying good night to the graves for years, and lately one answers. Pays <coins 20> for company. It only wants its name spelt properly.
  - id: enormous-throwing-matches
    job: wrestler
    text: <them> is enormous and has been throwing matches to a blackmailer. Wants some love poems recovered from under the blackmailer's bed, and will break one door or person in return.
  - id: losing-use-both
    job: falconer
    text: <them> is losing the use of both hands. Wants an old hawk carried a day's walk off and freed, and gives the young one, which circles over anything large within a mile.
  - id: buys-fat-asks
    job: soap-boiler
    text: <them> buys fat and asks no questions. Pays <coins 8> a bucket, and sells a soft soap that will get anyone out of manacles.
  - id: weaves-small-coffin
    job: basket-maker
    text: <them> weaves a small coffin each spring, for a child who wandered off, and each a size larger. Wants this year's left in the wilds with food in it, and gives a wicker shield that floats.
  - id: feels-whatever-other
    job: twin
    text: <them> feels whatever the other twin feels, and for a month it has been cold iron on both wrists. Needs <coins 50> for the fine, and will carry a torch anywhere to earn it.
  - id: whispers-disturb-pays
    job: mushroom grower
    text: <them> whispers, so as not to disturb them. Pays <coins 15> for a sack of monster dung, and gives a jar of caps that glow like a candle for a week.
  - id: owes-everyone-best
    job: debtor
    text: <them> owes everyone, and so is the best-protected person here. Wants to fake a death, and will sign over a locked chest that has served as security for years. It holds bricks.
  - id: sees-exactly-minute
    job: seer
    text: <them> sees exactly one minute ahead, and answers before being asked. Longs to be surprised, and will stand beside anyone who manages it through one night's gambling.
  - id: still-feel-lost
    job: old porter
    text: <them> can still feel the lost hand, which lies cold in the rubble outside <dungeon>, <dungeon.way>. Offers <coins 40>, and the ring on it, to have it brought home and buried warm.
    cast: {dungeon: dungeon}
  - id: looks-after-god
    job: shrine keeper
    text: <them> looks after a god with no other worshippers, who is pathetically attentive. Wants one convert. The convert's first small prayer, for a dry bed or a lost key, is granted.
  - id: keeps-catch-both
    job: eel-catcher
    text: <them> keeps the catch in both sleeves. Has snagged a strongbox on the bed of <river>, and offers half of its <coins 120> to a strong swimmer.
    needs: [river]
  - id: remembers-passenger-sick
    job: ferry hand
    text: <them> remembers every passenger and is sick on every crossing. Wants a job on land, and will say who has crossed, when, and carrying what.
    needs: [ferry]
  - id: charges-leg-views
    job: toll-keeper
    text: <them> charges by the leg, and has views on snakes. Gives free crossing for life to whoever catches the night-time gate jumper, who is the toll-keeper's own son, courting.
    needs: [bridge]
  - id: ties-knot-drowned
    job: net-mender
    text: <them> ties a knot for every drowned neighbour, and one has come undone. Pays <coins 30> to have the beach watched tonight. That man is alive, and creeps home at night for fear of his creditors.
    needs: [coast]
  - id: blind-steers-taste
    job: pilot
    text: <them> is blind and steers by the taste of the water. Wants an apprentice rescued from a respectable job, and will take the party anywhere along the coast.
    needs: [coast]
  - id: never-afloat-does
    job: boatbuilder
    text: <them> has never been afloat and does not hold with it. Lends a new skiff to anyone who will cross the lake and report how it behaves.
    needs: [shore]
  - id: found-well-dressed
    job: ice-cutter
    text: <them> has found a well-dressed stranger inside a block, and keeps him in the shed. Wants armed company for the thawing, and offers his rings, worth <coins 70>. He wakes, and asks for them back.
    climates: [cold]
  - id: wears-whole-stock
    job: furrier
    text: <them> wears the whole stock and is rarely seen inside it. Trades a set of winter furs for any white pelt without a hole in it.
    climates: [cold]
  - id: sleeps-dogs-manners
    job: sledge driver
    text: <them> sleeps with the dogs and has their manners. Wants a stolen lead dog recovered from a neighbour's yard, and will haul the party's loads for a month.
    climates: [cold]
  - id: name-well-sip
    job: water-seller
    text: <them> can name any well from a sip. Pays <coins 10> for a flask from each new source, and will say whether it is safe.
    climates: [arid]
  - id: spits-thinking-needs
    job: camel doctor
    text: <them> spits when thinking. Needs four strong people to hold a patient for an hour, and pays with a sound but vindictive camel.
    climates: [arid]
  - id: bitten-often-mosquitoes
    job: snake-catcher
    text: <them> has been bitten so often that mosquitoes die. Wants a python got out of the shrine roof without blasphemy, and gives two doses of antivenom.
    climates: [tropical]
  - id: bird-repeats-murder
    job: parrot trainer
    text: <them> has a bird that repeats a murder, in both voices. The killer's is the next-door neighbour's. Pays <coins 30> to have the bird taken far away, or the man arrested.
    climates: [tropical]
  - id: laid-ring-thorn
    job: hedge-layer
    text: <them> has laid a ring of thorn round the graves, which the dead cannot cross, and is too stiff to close the last gap. A day's help earns cuttings enough to ring a camp, once.
    climates: [temperate]
