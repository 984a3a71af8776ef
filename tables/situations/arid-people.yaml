situations:
  - name: Short rope
    tone: plain
    climates: [arid]
    where: [desert, scrub, badlands]
    never: [islet]
    cast: {keeper: person}
    seen: A well two hundred feet deep has no rope. Beside it, under an awning, <keeper> sits on a coil of exactly that length.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: The water is free by sacred law. The rope is <price 5> a dip. Herders who bring their own find it cut by morning, by <keeper.first>. They offer a riding camel for a chain, and a smith in <town> could make one in a week.
        says: Water's free at the well <here.way>. Ask about the rope.
        fact: True. <keeper> hires it out at <price 5> a dip.
      - tone: grim
        cast: {town: settlement}
        truth: "The well has been dry for a year. <keeper.first>'s daughter sits at the bottom, filling the bucket from skins hauled in by night, so that the caravans will keep coming. There is water twenty feet deeper, but the shaft is crumbling: each of three days' digging, <save dex> or take <damage 1d6>. The girl has not seen the sun since spring, and has begun to cough."
        secret: The water tastes of goatskin. If the caravan masters of <town> learn why, they will move the road, and the family will starve.
  - name: Tunnel diggers
    tone: plain
    climates: [arid]
    where: [desert, scrub, hills]
    never: [islet]
    seen: A line of spoil heaps runs towards the horizon. At the last, diggers dressed in their own shrouds sit idle by a windlass.
    twists:
      - tone: grim
        cast: {keeper: person, local: resident}
        truth: After thirty years the water tunnel is a yard from the spring. Whoever strikes the last blow must <save dex> or take <damage 2d6> in the flood. The master, <keeper>, offers a day's flow in every month, which <local> of <local.home> would buy for <coins 200>.
        says: The diggers <here.way> struck poison, and sit waiting to die. They've their shrouds on already.
        fact: False. They always dig in shrouds. One more blow brings sweet water, and may drown whoever strikes it.
      - tone: wry
        cast: {keeper: person, foes: group thirstling}
        truth: Water goes in at the top and none comes out. Halfway along lie <foes>, as tight as drums. The master, <keeper>, pays <coins 60> to have them rolled out. The tunnel is two feet wide, and bursting one floods it for a round.
      - tone: wondrous
        cast: {keeper: person, age: age, treasure: valuable}
        truth: The tunnel has broken into a cistern of <age>, a mile long, where blind white fish circle the pillars. Tapped, it would water the plain for a century, and then be dry for ever. The master, <keeper>, has sat three days unable to give the word. A swimmer can reach <treasure> on the ninth pillar's ledge.
  - name: Slab caravan
    tone: plain
    climates: [arid]
    where: [salt-flat]
    never: [islet]
    seen: Thirty camels kneel in a row, each loaded with two grey slabs. The drivers have cut one load open, and stand over it arguing.
    twists:
      - tone: wry
        cast: {keeper: person, ruin: dungeon}
        truth: One slab in the sixty is alabaster, carved inside with a plan, and the smuggler who knew which has died. The rest are salt, and the drivers have been licking them until they can taste nothing else. <keeper> offers <coins 40> for fresh tongues. The plan shows the first four rooms of <ruin>.
        secret: One camel kneels crookedly. Alabaster is heavier than salt, and the slab is on her left.
        says: There's a caravan <here.way> whose drivers have gone mad with thirst. They're licking the cargo.
        fact: They are sane. One slab is not salt, and hides the plan of a dungeon.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The salt is sweet. It was cut from a new pit, and a pinch stops all thirst for a day, without stopping the need. Two drivers have died of it, with full skins beside them. <keeper> has borrowed against the load, and still means to sell it in <town>. The drivers are too deep in <keeper.his> debt to lift a hand.
        secret: The camels will not touch it. Fed to anything that drinks blood, it kills in a day.
  - name: Debt pit
    tone: plain
    climates: [arid]
    where: [salt-flat]
    never: [islet]
    seen: Men and women with cracked feet are levering blocks from a white trench. There is no fence. One overseer sits beside one water cart.
    twists:
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: A day's water costs a little more than a day's pay. <keeper> has dug for nine years and owes <price 140>. Twenty would walk out tonight behind anyone with ten full skins. The overseer would post a reward in <town>.
        secret: The overseer has cracked feet too. He owes more than anyone, and would come along if asked.
        says: Those are murderers at the diggings <here.way>, working out their sentences. Give them nothing.
        fact: False. They are debtors, and what they owe for is water.
      - cast: {keeper: person, town: settlement}
        truth: The diggers have struck sweet water and hidden it under a block. They cut salt for themselves by night, and have <coins 400> of it. <keeper> offers a fifth for selling it in <town>, before the overseer wonders why nobody is buying drinks.
        secret: One digger has clean hair. The overseer has noticed, and would take <price 30> to say nothing.
  - name: Stilt post
    tone: plain
    climates: [arid]
    where: [salt-flat]
    never: [islet]
    seen: A hut stands on tall legs in the middle of the white. A line of black flags leads up to it, and another leads away.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The crust here is a lid on a buried sea, and rises and falls with its tides. <keeper> moves the flags daily to mark what will bear a camel, but has broken an ankle, and a caravan from <town> is on the way. Three days' sounding with a pole teaches the art for life. Each day, <save dex> or go through, into black water full of slow lights.
        says: Keep to the flags <here.way>, even when they go in a circle.
        fact: True. <keeper> marks the only firm crust.
      - tone: grim
        cast: {keeper: person, local: resident}
        truth: The second line leads on to thin crust. <keeper> fishes up the baggage afterwards with a hook, and has <coins 230> in pickled goods. <local> of <local.home> lost a brother here, and would know his saddle, which <keeper.first> uses as a chair.
        secret: The far flags have no footprints beside them. They were planted from a pair of boards, hidden under the hut.
  - name: Brine burial
    tone: plain
    climates: [arid]
    where: [salt-flat]
    cast: {keeper: person}
    seen: Sixty dead herders float on their backs in a pink pool, unchanged by the years. <keeper> keeps them apart with a padded boathook.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: Each has one breath left. Lifted out and questioned, a body answers once, truly, and falls to powder. A drover is condemned at <town> for killing the newest. She could clear him, but her parents come daily to look at her face, and will not give it up. She will name her brother.
        says: The dead in the pool <here.way> can each speak one more time. Most families never find a question worth it.
        fact: True. <keeper> watches over them.
      - tone: grim
        cast: {local: resident}
        truth: One is a stranger, slipped in with his throat cut. He drifts against the wind towards his killer, a carrier who passes weekly and no longer stops to talk. <keeper.first> is afraid to accuse him alone. The dead man's purse holds <coins 90> and a letter to <local> of <local.home>, who still expects him.
        secret: The dead man's fist is crusted shut. It holds the carrier's earring, and part of the ear.
  - name: Water court
    tone: grim
    climates: [arid]
    where: [oasis]
    never: [islet]
    seen: Seven elders sit round a basin, watching a pierced copper bowl slowly sink. Each time it goes down, a boy runs to move a sluice.
    twists:
      - cast: {keeper: person}
        truth: Each garden gets water for one sinking. <keeper> has narrowed the hole with wax for <keeper.his> own turn, to keep five children fed, and a widow's palms are dying for want of the water. Any stranger may ask to handle the bowl. The penalty is to be sent into the waste with one bowl of water.
        says: The spring at the palms <here.way> is failing. One garden's dead already.
        fact: The spring is sound. <keeper> is stealing time from the water clock.
      - cast: {town: settlement}
        truth: The spring has dropped by half, and the elders must choose which of nine families leaves. By custom strangers decide, and may not drink until they have. Whoever is chosen will need an escort to <town>, and will know who chose.
        secret: One elder's cellar smells damp. A private cistern there takes the missing half.
  - name: Palm wedding
    tone: wry
    climates: [arid]
    where: [oasis]
    never: [islet]
    cast: {keeper: person}
    seen: Two hundred date palms are hung with bridal veils. In their midst is a fresh stump, and <keeper> sits on it with a basket.
    twists:
      - cast: {local: resident}
        truth: The stump was the only male tree, felled by a boy for firewood. Without pollen in ten days there will be no crop. <local> of <local.home> has a male palm in a tub, and an old grievance against <keeper.first>. Whoever brings a flowering sprig has dates and lodging here for life.
        says: Somebody has murdered the husband of two hundred wives <here.way>.
        fact: Half true. He was a date palm.
      - cast: {mark: landmark}
        truth: <keeper.first> felled it, because a dead father's voice in the fronds would not stop giving advice. Now the voice is in the stump, and calls <keeper.him> a murderer to all who pass. It will hush if a chip of it is taken to see <mark>. The chip knows where the family silver is buried, and will get round to it.
      - cast: {town: settlement, treasure: valuable}
        truth: The tree was felled by night for its heart, a delicacy, to feed a guest from <town>. The growers have seized the guest, who offers <treasure> to be got away. They mean to plant him to the waist until the new shoot bears.
  - name: Three days' guest
    tone: grim
    climates: [arid]
    where: [desert, scrub, oasis]
    never: [islet]
    seen: A black tent stands open on one side. In the place of honour a stranger is eating steadily. The family watch, hollow-cheeked.
    twists:
      - cast: {keeper: person, other: person}
        truth: The guest, <other>, ate at the last three tents on this track, and all are now empty. Something has hold of <other.him> that is never filled, and <other.he> weeps while chewing. A day's fast would drive it out, but no host may refuse food. <keeper> cannot even ask for help, but has left a rope and a gag where the party will see them.
        says: Three families have starved <here.way> in a good year, and each had the same guest.
        fact: True. <other> cannot stop eating, and custom forbids refusing.
      - cast: {keeper: person, town: settlement}
        truth: The guest killed the host's son, and both know it. <keeper> may not harm a man who has the household's bread in him, so the killer never stops eating. His jaws bleed. He begs in whispers for a mount and an hour's start towards <town>.
        secret: The flour sack is nearly flat. The mother is stretching it, because she does not want another death.
  - name: Shade farm
    tone: wry
    climates: [arid]
    where: [desert, salt-flat, scrub]
    never: [islet]
    seen: One tall rock stands in a glaring plain. Its shadow is pegged out in lots, and the tenants shuffle round with it all day.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: <keeper> charges <price 1> an hour, and <price 3> at noon. The tenants are stranded travellers, too poor now to leave. Nine of them will serve as bearers for a month in return for hats and a night march to <town>.
        says: There's a landlord <here.way> whose whole estate moves fifteen feet an hour.
        fact: True. <keeper> rents out a shadow.
      - cast: {keeper: person, local: resident, age: age, treasure: valuable}
        truth: At dawn on the longest day the shadow's tip touches a buried door of <age>. <keeper> has bought every lot but that one, whose holder is <local> of <local.home>. <keeper.he> offers <coins 40> to have it bought without arousing interest.
        secret: The spot can be worked out from the pegs with <check int>. Beneath is a niche holding <treasure>.
      - cast: {keeper: person, mark: landmark}
        truth: At night the rock casts a second shadow, which always points at <mark>. The owner, <keeper>, dares not leave the rents to follow it. Two miles along its line lies a dead thief with the rock's gold cap, worth <coins 140>. Put back, the cap makes the shade as cold as a cellar.
  - name: Orphan calf
    tone: plain
    climates: [arid]
    where: [desert, scrub, grassland]
    never: [islet]
    cast: {keeper: person}
    seen: A white camel calf lies too weak to stand, and its mother has turned her back. <keeper> sits between them with a fiddle that has no strings.
    twists:
      - tone: wondrous
        cast: {town: settlement, talkers: lair talks}
        truth: One tune makes a camel weep and take her calf, and it works only on strings of the family's own hair. Those were stolen by <talkers>. New ones could be twisted from the plait of a sister who ran off to <town>. The calf has four days. Whoever restrings the fiddle is taught the tune, which calms any beast of burden.
        says: There's a herder <here.way> who can make a camel cry real tears. I saw it as a child, and I cried too.
        fact: Out of date. <keeper> still has the tune, but the fiddle has lost its strings.
        promises: {talkers: "They have a fiddle, strung with human hair."}
      - tone: grim
        cast: {local: resident}
        truth: The mother knows that it is not hers. Her calf was born dead, and a thirsty spirit is wearing it. It drains a waterskin at a touch, and in a week will be strong enough for people. <keeper.first> has promised it to <local> of <local.home> for <coins 120>, and cut the strings because it sang along.
        secret: The ground under the calf is cracked in rings. Carried to running water, it lets go and is only a dead calf.
  - name: Blind guide
    tone: plain
    climates: [arid]
    where: [desert]
    never: [islet]
    seen: An old guide with white eyes sits on a dune, tasting sand from a row of little bags. Below, a caravan waits beside its slack waterskins.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement, ruin: dungeon}
        truth: <keeper> steers by taste, has caught a cold, and is too proud to say so. The caravan has two days' water. Whoever leads it to <town> while leaving <keeper.him> the credit gets <coins 70>, and a bag that tastes of the way to <ruin>.
        says: There's a blind guide on the dunes <here.way> who has never once been lost.
        fact: Out of date. <keeper> steers by taste, and has a cold.
      - tone: grim
        cast: {keeper: person, den: lair}
        truth: The apprentice has swapped the bags, to bring the caravan within reach of <den>, and pick over what is left. <keeper> knows that the sand is wrong, and fears it is old age. The merchants have begun to talk of leaving <keeper.him> on the dune and following the apprentice.
        secret: The bags are tied with two kinds of knot. The apprentice is left-handed.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The sand is right, and the well that should be here has gone. It has been roofed and buried by a rival caravan from <town>. Six hours' digging where <keeper> points will save thirty lives, but the merchants have stopped believing, and have the spades.
  - name: Locust buyers
    tone: grim
    climates: [arid]
    where: [scrub, grassland, farmland]
    never: [islet]
    seen: The ground is pricked with millions of small holes. Families crawl across it in line, digging with spoons, and carry their buckets to a pair of scales.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: The holes hold locust eggs, enough to strip every field of <town>. <keeper> has sold house and mule to keep the diggers at work, and a third of the ground is done. They are starting to drift home. Three hundred ducks would finish it, or firing the land, on which these families graze their goats.
        says: They're digging for gold <here.way>, whole families, with spoons.
        fact: They dig for locust eggs, and are losing the race.
      - cast: {keeper: person, local: resident}
        truth: Since the barley failed, the bounty on locust eggs is all that these families have, so they breed the things in a covered pit. <keeper>, who weighs the eggs, knows. The cover is rotting. <local> of <local.home> has been going hungry to fund the bounty.
        secret: One patch of ground hums. Opened, it looses a swarm that strips this hex and the next downwind.
  - name: Incense tappers
    tone: plain
    climates: [arid]
    where: [scrub, badlands]
    seen: Twisted little trees weep white gum from cuts in their bark. The tappers wear leather to the eyes, and have left their baskets.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement, foes: group amphisbaena}
        truth: The tappers invented a tale of guardian serpents, to keep the price up. Now <foes> have actually moved in, and nobody in <town> thinks it news. <keeper> offers a sack worth <coins 110> for their removal.
        says: Serpents guard the incense trees <here.way>. Or so they say when you ask for a discount.
        fact: True, lately. It used to be a lie.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: One tree grew from a grave, and its smoke shows the dead woman being strangled. <keeper> has recognised the killer, now a respected elder among the tappers. <keeper.he> has one lump hidden under <keeper.his> tongue. Burned before <town.ruler> in <town>, it would hang him, but <keeper.first> is never left alone.
        secret: One tree has been ring-barked, recently. The elder's knife is gummy.
  - name: Rain debt
    tone: plain
    climates: [arid]
    where: [scrub, farmland, grassland]
    never: [islet]
    seen: A wooden god stands in the open sun, in chains, with a dish of water just out of reach. A sentry sees that nobody shades it.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: It has sent no rain for three years, and is being shown how that feels. It whispers to strangers that it is a god of cheese, delivered in error. The right idol stands in a dairy in <town>, where the roof always leaks. An exchange brings rain, and <coins 80> from the farmers.
        says: Our god's been holding back the rain out of idleness, so we've arrested him. He's <here.way>, on visiting days.
        fact: They have the wrong god.
      - tone: grim
        cast: {keeper: person}
        truth: It has hoarded the rain in its anger, and will send all three years at once when unchained. The sentry, <keeper>, has a child sick with thirst, and has stolen the key. The hamlet lies in a dry riverbed. Moving sixty people uphill first takes <check cha>, and the oldest will not go.
        secret: The idol's back is wet, and it creaks like a full barrel. A hole bored in it would let the rain out slowly.
      - tone: grim
        cast: {keeper: person, town: settlement, treasure: valuable}
        truth: <keeper>, its priest, is chained on its far side, with a dish of <keeper.his> own. The farmers mean to keep <keeper.him> there until it rains, and the sentry is <keeper.his> son. Freed and got to <town>, <keeper.first> will tell where <treasure> is buried. The farmers will then draw lots for another priest.
  - name: Bone hunters
    tone: plain
    climates: [arid]
    where: [badlands]
    never: [islet]
    seen: A stone skeleton ninety feet long lies half dug out of a gully. There is a diggers' camp at each end of it.
    twists:
      - tone: wry
        cast: {keeper: person, other: person, town: settlement}
        truth: <keeper> and <other> are rival scholars, and each claims to have the head. The true skull was carted to <town> years ago and is used as a trough. Either pays <coins 100> for it, or <coins 40> to have the other's notes burnt.
        says: Two professors <here.way> are digging up the same dragon, and throwing rocks.
        fact: True. Neither has found its head.
      - tone: wondrous
        cast: {keeper: person, mark: landmark}
        truth: Each night the bones that have been uncovered twitch. It lay down here on its way to water, before there were hills, and has not forgotten. Six ribs are still held in the rock, a week's work. The foreman, <keeper>, has told nobody, because <keeper.he> wants to see it stand. Freed, it walks to <mark>, through both camps, and lowers its head to a lake that is long gone. It does not notice riders.
        secret: Its belly holds a bushel of polished stones. Five are garnets, worth <coins 40> each.
  - name: Cliff granary
    tone: plain
    climates: [arid]
    where: [badlands, mountains]
    never: [islet]
    seen: Mud-brick cells cling under an overhang, eighty feet up. The ladder has been drawn in, and a small face looks over the edge.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: The grown-ups went to <town> for work, and told <keeper>, aged nine, to let nobody up without the word. They have since forgotten it, and are camped behind a rock. They offer <coins 25> to anyone who can negotiate.
        says: Bandits have seized the granary <here.way>. Short ones.
        fact: It is one child, whose family has forgotten the password.
      - tone: grim
        cast: {town: settlement, foes: group gnoll}
        truth: Five children are all that is left. Each night <foes> stand below and call up in the voices of their parents. The youngest is starting to believe it. They have kin in <town>, and will not lower the ladder to any voice at all.
        secret: The eldest has levered a millstone to the edge, and needs only someone to lure them under it.
  - name: Opal burrows
    tone: plain
    climates: [arid]
    where: [badlands, desert]
    seen: Chimney pots stick out of the bare ground among white spoil heaps. Steps go down a shaft to a curtained door.
    twists:
      - tone: wry
        cast: {keeper: person, other: person, town: settlement}
        truth: The miners live below, and get rich by digging extra rooms. <keeper> and <other> have both dug into the same pantry, where a seam worth <coins 320> is holding up the roof. Each offers a quarter for props from <town> and a quiet night's work.
        says: A friend of mine <here.way> dug a shelf for the teapot and retired on it.
        fact: True. The miners find opals in their own walls.
      - tone: grim
        cast: {keeper: person, local: resident, foes: group gold-ant}
        truth: <keeper> has never dug at all, but leaves meat for <foes> and sieves what they throw out. The meat has run short, and a lodger is missing. <keeper.he> offers new arrivals a room free of charge.
        secret: The guest room's floor is loose sand. The lodger's pack holds <coins 85>, and a letter to <local> of <local.home>.
  - name: Ice runner
    tone: plain
    climates: [arid]
    where: [desert, scrub, salt-flat]
    never: [islet]
    cast: {keeper: person}
    seen: A lame camel kneels in the only shade, under a huge bundle of felt and straw. <keeper> holds a cup beneath the drip.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: The bundle is ice for a fevered child in <town>. Two hundredweight has melted to thirty pounds <term heavy>. Delivered within two days it earns <coins 120>, and after that nothing. <keeper.first> cannot leave the camel.
        secret: The drip smells of roses. The ice is for sherbet, and the child is a story to hurry strangers.
        says: Somebody's carrying ice across the waste <here.way>, for a dying child. Follow the drips.
        fact: Half true. There is ice, and <keeper> needs a faster bearer, but there is no child.
      - tone: wondrous
        truth: Inside the ice is a frost spirit the size of a wren, cut from a summit where it had lain since the first snow. It is dying, and taps. <keeper.first> would sell for <price 50>. Lowered into any deep well, it lives, and gives its rescuer one hailstorm on request.
  - name: Sand sweepers
    tone: grim
    climates: [arid]
    where: [desert]
    never: [islet]
    seen: One house stands at the bottom of a pit in the dunes. Baskets of sand come up on a rope, all day and all night.
    twists:
      - cast: {keeper: person, local: resident, treasure: valuable}
        truth: <keeper> has dug for thirty years to keep the door clear for a spouse who left with a caravan. <local> of <local.home> knows that the spouse has another family now, overseas. <keeper.first> will press <treasure> on anyone who brings news. If it is bad, <keeper.he> will go indoors, shut the door, and let the sand come.
        says: There's a fortune buried <here.way>. Why else would anyone dig for thirty years?
        fact: There is only a house, which <keeper> keeps clear for someone who is not coming.
      - cast: {keeper: person, town: settlement}
        truth: Travellers are asked down for water, and the ladder is drawn up. Three are digging now. The hamlet above, led by <keeper>, believes that if this house goes, theirs is next. Climbing out takes <thief climb>. One captive has been mourned in <town> for six years.
        secret: The captives have hidden a rope, plaited from their own hair and sleeves. It is six feet short.
