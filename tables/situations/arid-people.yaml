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
        truth: The water is free by sacred law. The rope is <price 5> a dip. Herders who bring their own find it cut by morning, by <keeper.first>. They offer a riding camel for a chain, and a smith in <town> would take a week to make one.
        says: Water's free at the well <here.way>. Ask about the rope.
        fact: True. <keeper> hires it out at <price 5> a dip.
        outcomes:
          - {when: The well is given a chain, now: 'Herders draw freely on an iron chain, and water the party''s beasts first. <keeper> has unpicked the rope and sells it as hammocks, bitterly.'}
          - {when: The party sides with the rope, now: 'The rope is <price 8> a dip now, and free to the party. The herders have taken to lowering a very long row of knotted trousers.'}
      - tone: grim
        cast: {town: settlement}
        truth: "The well has been dry for a year. <keeper.first>'s daughter sits at the bottom, filling the bucket from skins hauled in by night, so that the caravans will keep coming. There is water twenty feet deeper, three days' digging in a crumbling shaft: each day a digger must <save dex> or take <damage 1d6>. The girl has not seen the sun since spring, and has begun to cough."
        secret: The water tastes of goatskin. If the caravan masters of <town> learn why, they will move the road, and the family will starve.
        outcomes:
          - {when: The shaft is dug down to water, now: 'The bucket comes up cold and full. The daughter of <keeper> sits in the sun with her eyes bound, and tells the party what every caravan carries.'}
          - {when: The caravan masters are told, now: 'The road has moved, and sand is filling the well. <keeper> and a coughing girl boil harness under the awning, and know who talked.', news: 'The caravans have given up one of their old wells, and go the long way round.'}
  - name: Tunnel diggers
    tone: plain
    climates: [arid]
    where: [desert, scrub, hills]
    never: [islet]
    seen: A line of spoil heaps runs towards the horizon. At the last, diggers dressed in their own shrouds sit idle by a windlass.
    twists:
      - tone: grim
        cast: {keeper: person, local: resident}
        truth: After thirty years the water tunnel is a yard from the spring. Whoever strikes the last blow must <save dex> or take <damage 2d6> in the flood. The master, <keeper>, offers that person one day's water in every month, a right which <local> of <local.home> would buy for <coins 200>.
        says: The diggers <here.way> struck poison, and sit waiting to die. They've their shrouds on already.
        fact: False. They always dig in shrouds. One more blow brings sweet water, and may drown whoever strikes it.
        outcomes:
          - {when: The last blow is struck, now: 'Water runs from the tunnel mouth into new melon beds. <keeper> has hung the shrouds on the windlass, and keeps one day''s flow a month in the striker''s name.', news: 'A water tunnel has been finished, after thirty years of digging.'}
          - {when: The diggers are left to draw lots, now: 'The water runs, past the grave of a digger of sixteen. <keeper> sells it by the skin, and asks double of those who would not go down.', news: The new water tunnel is running. It drowned the lad who opened it.}
      - tone: wry
        cast: {keeper: person, foes: group thirstling}
        truth: Water goes in at the top and none comes out. Halfway along lie <foes>, as tight as drums. The master, <keeper>, pays <coins 60> to have them rolled out. The tunnel is two feet wide, and bursting one floods it for a round.
        outcomes:
          - {when: The thirstlings are rolled out, now: 'The tunnel runs again. <keeper> has fitted a grating, and waters the party free. The culprits lie in a row outside, slowly going down.'}
          - {when: They are burst where they lie, now: 'A month''s water has arrived at once, and removed the windlass. The tunnel is beautifully clean. <keeper> has the bill ready, should the party pass again.'}
      - tone: wondrous
        cast: {keeper: person, age: age, treasure: valuable}
        truth: The tunnel has broken into a cistern of <age>, a mile long, where blind white fish circle the pillars. Tapped, it would water the plain for a century, and then be dry for ever. The master, <keeper>, has sat three days unable to give the word. A swimmer can reach <treasure> on the ninth pillar's ledge.
        outcomes:
          - {when: The cistern is tapped, now: 'A stream crosses the plain, with white fish in it and barley on both banks. <keeper> cuts a mark on a pillar for each finger that the water falls.', news: 'There is a new stream on the plain, and land to be had beside it.'}
          - {when: The breach is walled up, now: 'The diggers have turned their tunnel aside. <keeper> keeps one stone loose in the wall, and lets the party through to drink and hear the fish turn.'}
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
        outcomes:
          - {when: The alabaster slab is found, now: 'The caravan has gone, leaving fifty-nine slabs licked too thin to sell. <keeper> minds them, and will trace the plan of <ruin> again for anyone who brings unsalted food.'}
          - {when: The party makes off with the slab, now: 'The drivers are on their third time through the load. <keeper> has counted fifty-nine, and describes the party, thickly, to every traveller.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The slabs are a sweet salt from a new pit. Whoever tastes it feels no thirst for a day, but still needs water. Two drivers have died so, with full skins beside them. <keeper> has borrowed against the load, and still means to sell it in <town>. The drivers are too deep in <keeper.his> debt to lift a hand.
        secret: The camels will not touch it. Fed to anything that drinks blood, it kills in a day.
        outcomes:
          - {when: The load is destroyed, now: 'A grey crust marks the place, and no beast will cross it. <keeper>, ruined, drives another''s camels, and will sell the way to the pit for a meal.'}
          - {when: The drivers are brought to mutiny, now: 'The drivers hold the camels in common, and carry for the party without charge. <keeper> was left on the flat without water, and lies dead beside the slabs.', effects: {kill: <keeper>}}
  - name: Debt pit
    tone: plain
    climates: [arid]
    where: [salt-flat]
    never: [islet]
    seen: Men and women with cracked feet are levering blocks from a white trench. There is no fence. One overseer sits beside one water cart.
    twists:
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: A day's water costs a little more than a day's pay. <keeper> has dug for nine years and owes <price 140>. Twenty would walk out after dark behind anyone with ten full skins. The overseer would post a reward in <town>.
        secret: The overseer has cracked feet too. He owes more than anyone, and would come along if asked.
        says: Those are murderers at the diggings <here.way>, working out their sentences. Give them nothing.
        fact: False. They are debtors, and what they owe for is water.
        outcomes:
          - {when: The debtors are led out, now: 'The trench is empty and the cart stands on its shafts. <keeper> and twenty others hide about <town> with a price on them, and will hide the party too.', news: The salt diggers have walked off in a body. There is a reward.}
          - {when: One debt is paid off, now: 'The digging goes on. <keeper> walks free, and comes back weekly to leave a full skin behind the spoil. The rest watch the party''s purses as they pass.'}
      - cast: {keeper: person, town: settlement}
        truth: The diggers are debtors, who must buy their water from the overseer's cart. They have struck a spring and hidden it under a block, and by night have cut <coins 400> of salt for themselves. <keeper> offers a fifth for selling it in <town>, so that they can pay off their debts before the spring is found.
        secret: One digger has clean hair. The overseer has noticed, and would take <price 30> to say nothing.
        outcomes:
          - {when: The diggers' salt is sold, now: 'The diggers have bought out their debts and work the trench for themselves. <keeper> keeps the sweet well open to the party, and sells salt at cost.'}
          - {when: The overseer learns of the water, now: 'The well has a lid and a lock, and its water is charged for like the cart''s. <keeper> digs on under a doubled debt, and will not speak to strangers.'}
  - name: Stilt post
    tone: plain
    climates: [arid]
    where: [salt-flat]
    never: [islet]
    seen: A hut stands on tall legs in the middle of the white. A line of black flags leads up to it, and another leads away.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The crust here is a lid on a buried sea, and rises and falls with its tides. <keeper> moves the flags daily to mark what will bear a camel, but has broken an ankle, and a caravan from <town> will cross <due>. Resetting the flags takes three days' sounding with a pole. Each day, <save dex> or drop through into black water full of slow lights, for <damage 1d6>.
        says: The salt <here.way> rises and falls like a sleeper's chest. Never step away from the flags.
        fact: True. <keeper> marks the only firm crust.
        deadline: {days: 5, now: 'The flags lead to a black hole, acres wide, where lights turn slowly among sunken bales. <keeper> crawls the crust with a pole, moving flags for nobody.', news: A caravan out of <town> has gone through the salt., effects: {dear: <town>}}
        outcomes:
          - {when: The flags are moved in time, now: 'Caravans wind safely over the breathing crust. <keeper> walks with a stick, and tells the party at what hours the buried sea will bear a short cut.'}
          - {when: The caravan is turned back, now: 'The flags lean where they stood, and no camel comes. <keeper> lies with an ear to the salt, and has begun to hear something large that follows the tide.'}
      - tone: grim
        cast: {keeper: person, local: resident}
        truth: The flags that lead away go over thin crust, where travellers fall through and drown. <keeper> planted them, and has hooked up baggage worth <coins 230>. <local> of <local.home> lost a brother here, and would know his saddle, which <keeper.first> uses as a chair.
        secret: The far flags have no footprints beside them. They were planted from a pair of boards, hidden under the hut.
        outcomes:
          - {when: The wrecker is brought to justice, now: '<keeper> has been made to walk the false line of flags. <local> has had the flags reset truly, and the hut stands open, with the boards and hook inside.', effects: {kill: <keeper>}, news: The flag keeper on the salt was drowning travellers for their baggage.}
          - {when: The party takes a share to keep quiet, now: 'The false flags stand. <keeper> has a new awning and a child''s shoes drying on the rail, and shows the party alone where the crust is sound.'}
  - name: Brine burial
    tone: plain
    climates: [arid]
    where: [salt-flat]
    cast: {keeper: person}
    seen: Sixty dead herders float on their backs in a pink pool, unchanged by the years. <keeper> keeps them apart with a padded boathook.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: Each has one breath left. Lifted out and questioned, a body answers once, truly, and falls to powder. A drover is to hang at <town> <due> for killing the newest. She could clear him, for her own brother did it. Her parents come daily to look at her face, and refuse to have her questioned.
        says: The dead in the pool <here.way> can each speak one more time. Most families never find a question worth it.
        fact: True. <keeper> watches over them.
        deadline: {days: 7, now: 'Sixty dead float in the pink pool, each with one answer left. The newest could still name her killer, but the drover has hanged. Her brother brings the parents daily.', news: 'A drover has been hanged at <town>, swearing that he never touched the girl.'}
        outcomes:
          - {when: The dead woman is questioned, now: 'Fifty-nine float in the pool. Her parents still come, and look at the gap; their son has fled. The drover works the boathook for <keeper>, and owes the party his life.'}
          - {when: The drover is saved without her word, now: 'She floats with her answer still in her, and her parents bless the party. Her brother has begun to visit alone, and asks <keeper> how deep the pool is.'}
      - tone: grim
        cast: {local: resident}
        truth: One is a stranger, slipped in with his throat cut. He drifts against the wind towards his killer, a carrier who passes weekly and no longer stops to talk. <keeper.first> is afraid to accuse him alone. The dead man's purse holds <coins 90> and a letter to <local> of <local.home>, who still expects him.
        secret: The dead man's fist is crusted shut. It holds the carrier's earring, and part of the ear.
        outcomes:
          - {when: The carrier is accused, now: 'The stranger lies still at last, and <local> has paid for his place in the pool. <keeper> will put one question to the dead on the party''s behalf.', news: A carrier with a torn ear has been taken up for murder.}
          - {when: The stranger is quietly buried, now: 'Sixty herders float in peace. The carrier stops to talk again, and has noticed how the boathook shakes. <keeper> begs any traveller to stay the night.'}
  - name: Water court
    tone: grim
    climates: [arid]
    where: [oasis]
    never: [islet]
    seen: Seven elders sit round a basin, watching a pierced copper bowl slowly sink. Each time it goes down, a boy runs to move a sluice.
    twists:
      - cast: {keeper: person}
        truth: Each garden gets water until the bowl sinks. <keeper> slows it with wax during <keeper.his> own turn, to keep five children fed, and a widow's palms are dying for want of the water. Any stranger may ask to handle the bowl. A cheat is sent into the waste with one bowl of water.
        says: The spring at the palms <here.way> is failing. One garden's dead already.
        fact: The spring is sound. <keeper> is stealing time from the water clock.
        outcomes:
          - {when: The wax is shown to the elders, now: 'The bowl sinks true, and the widow''s palms are green at the heart. <keeper> went into the waste and was found by the vultures. Five children beg at the basin.', effects: {kill: <keeper>}}
          - {when: The wax is removed in secret, now: 'The widow has her water. Half the garden of <keeper> has died instead, and the eldest child is offered to any traveller who will feed a servant.'}
      - cast: {town: settlement}
        truth: The spring has dropped by half, and the elders must choose which of nine families leaves. By custom strangers decide, and may not drink until they have. Whoever is chosen will need an escort to <town>, and will know who chose.
        secret: One elder's cellar smells damp. A private cistern there takes the missing half.
        outcomes:
          - {when: A family is chosen, now: 'Eight gardens are watered, and the ninth is firewood. Its family sleep against the wall of <town>, and teach their children the party''s names.'}
          - {when: The elder's cistern is exposed, now: 'Six elders watch the bowl, and all nine families drink. The seventh lives out among the rocks with his sons, and they watch the track for the party.'}
  - name: Palm wedding
    tone: wry
    climates: [arid]
    where: [oasis]
    never: [islet]
    cast: {keeper: person}
    seen: Two hundred date palms are hung with bridal veils. In their midst is a fresh stump, and <keeper> sits on it with a basket.
    twists:
      - cast: {local: resident}
        truth: The stump was the only male tree, felled by a boy for firewood. The blossom falls <due>, and without pollen there will be no crop. <local> of <local.home> has a male palm in a tub, and an old grievance against <keeper.first>. Whoever brings a flowering sprig has dates and lodging here for life.
        says: Somebody has murdered the husband of two hundred wives <here.way>.
        fact: Half true. He was a date palm.
        deadline: {days: 10, now: 'Two hundred barren palms have been put into mourning. <keeper> has planted a male seedling, and considers it far too young for them. There is nothing to eat.', news: 'The date crop has failed, for want of a husband.'}
        outcomes:
          - {when: A flowering sprig is brought, now: 'The palms are heavy with dates, and the party eats and sleeps here free. <keeper> introduces them to each tree as friends of the groom.'}
          - {when: 'The palm is brought, tub and all', now: 'A four-foot palm stands on the stump, husband to two hundred. The crop is splendid. <local> claims half of it as father-in-law, and wants the party as witnesses.'}
      - cast: {mark: landmark}
        truth: <keeper.first> felled it, because a dead father's voice in the fronds would not stop giving advice. Now the voice is in the stump, and calls <keeper.him> a murderer to all who pass. It will hush if a chip of it is taken to see <mark>. The chip knows where the family silver is buried, and will get round to it.
        outcomes:
          - {when: The chip is taken on its outing, now: 'The stump is quiet, and <keeper> has dug up the spoons and given the party the ladle. The chip, having enjoyed itself, has drawn up a list of other places.'}
          - {when: The stump is grubbed out and burnt, now: 'The father''s voice has gone into all two hundred palms, and advises in chorus. <keeper> wears wax earplugs. On wells, weather and camels he is always right.'}
      - cast: {town: settlement, treasure: valuable}
        truth: The tree was felled by night for its heart, a delicacy, to feed a guest from <town>. The growers have seized the guest, who offers <treasure> to be got away. They mean to plant him to the waist until the new shoot bears.
        outcomes:
          - {when: The guest is got away, now: 'A hole waits beside the stump, waist deep and well manured. The growers would settle for one of the party. The guest dines out on the story in <town>.'}
          - {when: The guest is left to be planted, now: 'A stout man stands to the waist among the palms, under a parasol. <keeper> waters him. He trades the scandal of <town> for anything that is not a date.'}
  - name: Three days' guest
    tone: grim
    climates: [arid]
    where: [desert, scrub, oasis]
    never: [islet]
    seen: A black tent stands open on one side. In the place of honour a stranger is eating steadily. The family watch, hollow-cheeked.
    twists:
      - cast: {keeper: person, other: person}
        truth: The guest, <other>, ate at the last three tents on this track, and all are now empty. A hungry spirit has hold of <other.him>, and <other.he> weeps while chewing. A day's fast would drive it out, but no host may refuse food. <keeper> cannot even ask for help, but has left a rope and a gag where the party will see them.
        says: Three families have starved <here.way> in a good year, and each had the same guest.
        fact: True. <other> cannot stop eating, and custom forbids refusing.
        outcomes:
          - {when: The guest is made to fast, now: '<other>, thin and silent, herds goats for the tent. <keeper> must curse the party aloud for abusing a guest, and leaves milk wherever they camp.'}
          - {when: The guest is driven off, now: 'The family lives. <other> has been seen at another tent down the track, in the place of honour, and <keeper> cannot meet a neighbour''s eye.'}
      - cast: {keeper: person, town: settlement}
        truth: The guest killed the host's son, and both know it. <keeper> may not by custom harm a guest until the meal is over, so the killer never stops eating. His jaws bleed. He begs in whispers for a mount and an hour's start towards <town>.
        secret: The flour sack is nearly flat. The mother is stretching it, because she does not want another death.
        outcomes:
          - {when: The killer is helped to escape, now: 'The tent is shut to the party. <keeper> has sold the flock for a fast camel, and asks after them in <town>. The mother, in secret, sends them warnings.'}
          - {when: The killer is given up to his host, now: 'Two graves lie behind the tent. <keeper> calls the party kin, and will lend them mounts. Riders of the dead man''s clan are asking who else was there.'}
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
        outcomes:
          - {when: The tenants are led away, now: '<keeper> shuffles round the rock alone, in the best lot. Rents have fallen to a drink of water. Nine people in <town> wear their hats indoors, and toast the party.'}
          - {when: A rival shade is put up, now: 'A free awning stands beside the rock, and everyone is under it. <keeper> is suing the party in <town> for loss of darkness.'}
      - cast: {keeper: person, local: resident, age: age, treasure: valuable}
        truth: At dawn on the longest day the shadow's tip touches a buried door of <age>. <keeper> has bought every lot but that one, whose holder is <local> of <local.home>. <keeper.he> offers <coins 40> to have it bought without arousing interest.
        secret: The spot can be worked out from the pegs with <check int>. Beneath is a niche holding <treasure>.
        outcomes:
          - {when: The last lot is bought for the landlord, now: '<keeper> has dug up the door, emptied the niche and let it as a basement. <local> has heard, and wants a word with the party about the price.'}
          - {when: The party digs up the niche first, now: 'There is a hole in the best lot, and a tenant in the hole. <keeper> charges the party triple for shade, and follows them about to see where they dig.'}
      - cast: {keeper: person, mark: landmark}
        truth: At night the rock casts a second shadow, which always points at <mark>. The owner, <keeper>, dares not leave the rents to follow it. Two miles along its line lies a dead thief with the rock's gold cap, worth <coins 140>. Put back, the cap makes the shade as cold as a cellar.
        outcomes:
          - {when: The gold cap is put back, now: 'Frost lies in the rock''s shadow at noon. <keeper> hires out blankets as well, and keeps the party a lot for nothing. Meat stored there lasts a month.'}
          - {when: The party keeps the cap, now: 'The rock''s second shadow now points at whoever has the gold, by night, from any distance. <keeper> has noticed it moving, and is saving up for a bailiff.'}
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
        truth: One tune makes a camel weep and take her calf, and it works only on strings of the family's own hair. The strings were stolen by <talkers>. New ones could be twisted from the plait of a sister who ran off to <town>. The calf has <due.left> to live. Whoever restrings the fiddle is taught the tune, which calms any beast of burden.
        says: There's a herder <here.way> who can make a camel cry real tears. I saw it as a child, and I cried too.
        fact: Out of date. <keeper> still has the tune, but the fiddle has lost its strings.
        promises: {talkers: "They have a fiddle, strung with human hair."}
        deadline: {days: 4, now: 'The white calf''s hide is stretched on a frame. Its mother stands over the place where it lay, dry-eyed. <keeper> still carries the stringless fiddle, and will teach nobody.'}
        outcomes:
          - {when: The fiddle is restrung and played, now: 'The white calf runs at its mother''s side, and her cheeks are still wet. <keeper> plays at dusk, and strayed camels come in from miles around to listen.'}
          - {when: The calf is reared by hand, now: 'The white calf thrives, and can find those who fed it across any waste. <keeper> hums the tune, but the camels do not look up.'}
      - tone: grim
        cast: {local: resident}
        truth: The calf was born dead, and a thirsty spirit is wearing its body. It drains a waterskin at a touch, and <due> will be strong enough to drain a person. <keeper.first> has promised it to <local> of <local.home> for <coins 120>, but is now afraid of it.
        secret: The ground under the calf is cracked in rings. Carried to running water, it lets go and is only a dead calf.
        deadline: {days: 7, now: '<keeper> lies by the fiddle, as light and dry as a husk. Small cloven tracks, each in a ring of cracks, lead towards <local.home>.', effects: {kill: <keeper>}, news: 'A white calf has been seen at the wells by night, and the wells are low.'}
        outcomes:
          - {when: The spirit is put out of the calf, now: 'A white calf is buried under stones, and its mother has at last begun to grieve. <keeper> owes <local> the price, and will guide for it.'}
          - {when: The calf is delivered to the buyer, now: '<keeper> has new strings and does not play. At <local.home> the calf stands in the yard of <local>, the cistern is dry, and a servant has been found withered.'}
  - name: Blind guide
    tone: plain
    climates: [arid]
    where: [desert]
    never: [islet]
    seen: An old guide with white eyes sits on a dune, tasting sand from a row of little bags. Below, a caravan waits beside its slack waterskins.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement, ruin: dungeon}
        truth: <keeper> steers by taste, has caught a cold, and is too proud to say so. The caravan has water for <due.left>. Whoever leads it to <town> while leaving <keeper.him> the credit gets <coins 70>, and a bag that tastes of the way to <ruin>.
        says: There's a blind guide on the dunes <here.way> who has never once been lost.
        fact: Out of date. <keeper> steers by taste, and has a cold.
        deadline: {days: 2, now: 'The merchants have drunk their cargo of rosewater, and staggered off after a crow. <keeper> remains on the dune, cured, fragrant and unemployed.', news: 'A caravan has crawled into <town> without its guide, smelling wonderful.'}
        outcomes:
          - {when: 'The caravan is led in, and the guide gets the credit', now: '<keeper> is back on the dune, in a muffler, more famous than ever. Given a pinch of sand from any boot, <keeper.he> tells the party where it has been.'}
          - {when: The guide's cold is made known, now: 'The caravans have bought a map. <keeper> sits on the dune with the little bags, and gives the party directions with great confidence and malice.'}
      - tone: grim
        cast: {keeper: person, den: lair}
        truth: The apprentice has swapped the sand samples that the guide steers by, to bring the caravan within reach of <den>, and pick over what is left. The guide, <keeper>, knows that the sand is wrong, and fears it is old age. The merchants have begun to talk of leaving <keeper.him> on the dune and following the apprentice.
        secret: The bags are tied with two kinds of knot. The apprentice is left-handed.
        outcomes:
          - {when: The apprentice is exposed, now: '<keeper> guides again, and ties every bag with <keeper.his> own hands. <keeper.he> will take the party anywhere in the sand. The apprentice was left here without water.'}
          - {when: The caravan follows the apprentice, now: '<keeper> sits dead on the dune with the bags in order. Torn bales lie along the way to <den.place>, and the apprentice is selling the rest.', effects: {kill: <keeper>}, news: 'A caravan is overdue, and its goods are turning up in the markets.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The guide, <keeper>, has led the caravan truly, but its well has been roofed over and buried by rivals from <town>. Six hours' digging where <keeper.he> points will save thirty lives. The merchants think <keeper.him> lost, and will not give up the spades or wait.
        outcomes:
          - {when: The well is dug out, now: 'The well is open, and marked with a cairn. <keeper> has kept a roof plank with a brand on it, and wants it carried to <town.ruler>.'}
          - {when: The caravan is led on without digging, now: 'Dead camels mark the way to <town>, and twelve of the thirty lie among them. <keeper> would not leave, and is buried where <keeper.he> pointed, over the well.', effects: {kill: <keeper>}}
  - name: Locust buyers
    tone: grim
    climates: [arid]
    where: [scrub, grassland, farmland]
    never: [islet]
    seen: The ground is pricked with millions of small holes. Families crawl across it in line, digging with spoons, and carry their buckets to a pair of scales.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: The holes hold locust eggs, enough to strip every field of <town>. <keeper> has sold house and mule to keep the diggers at work, and a third of the ground is done. They are starting to drift home, and the eggs hatch <due>. A week's work by thirty more diggers would finish it. So would firing the land, on which these families graze their goats.
        says: They're digging for gold <here.way>, whole families, with spoons.
        fact: They dig for locust eggs, and are losing the race.
        deadline: {days: 14, now: 'The holes are empty, and nothing green is left between here and <town>. <keeper> sits by the scales. The families are eating roast locust, and there is no more to come.', news: Locusts have stripped the fields of <town>., effects: {dear: <town>}}
        outcomes:
          - {when: The eggs are cleared without fire, now: 'Goats graze the pitted ground. <keeper> sleeps under the scales, owning nothing, and <town> does not believe that there was any danger. The diggers know, and feed the party.'}
          - {when: The land is fired, now: 'The ground is black for miles, and the barley of <town> is safe. The families have eaten their goats, and now rob travellers on the road.'}
      - cast: {keeper: person, local: resident}
        truth: Since the barley failed, the bounty on locust eggs is all that these families have, so they breed the things in a covered pit. <keeper>, who weighs the eggs, knows. The cover is rotting. <local> of <local.home> has been going hungry to fund the bounty.
        secret: One patch of ground hums. Opened, it looses a swarm that strips this hex and the next downwind.
        outcomes:
          - {when: The pit is destroyed, now: 'The bounty has stopped, and the scales hang from a thorn. The families are selling their roofs, and then their daughters'' hair. <keeper> begs the party for seed barley.'}
          - {when: The swarm gets out, now: 'The land is bare to the horizon, and the ground is full of new eggs. <local> has no more to pay with, and the families are starving.', news: 'A swarm has come out of nowhere, in spite of the bounty.'}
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
        outcomes:
          - {when: The serpents are removed, now: 'The tappers are back at work, and tell buyers that the serpents are worse than ever. <keeper> gives the party incense at cost for as long as they agree.'}
          - {when: Buyers are brought to see the serpents, now: 'The price of incense has doubled, but nobody can get near the trees. <keeper> sells seats on a rock, and pays well for any gum snatched.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: One tree grew from a grave, and its smoke shows the dead woman being strangled. <keeper> has recognised the killer, now a respected elder among the tappers. <keeper.he> has one lump of its gum hidden under <keeper.his> tongue. Burned before <town.ruler> in <town>, it would hang the elder, whose kin never leave <keeper.first> alone.
        secret: One tree has been ring-barked, recently. The elder's knife is gummy.
        outcomes:
          - {when: The gum is burned before the ruler, now: 'The elder has been hanged from the dead woman''s tree, and its smoke is only smoke. <keeper> leads the tappers, half of whom are his kin and spit at the party.', news: 'A murder has been seen in incense smoke at <town>, and a tapper hanged for it.'}
          - {when: The elder learns of the lump, now: 'One tree has been felled and burnt. <keeper> lies in a fresh grave, of a fall, they say. A seedling has come up on it, and nobody has noticed yet.', effects: {kill: <keeper>}}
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
        outcomes:
          - {when: The idols are exchanged, now: 'It rains every third day. The new god sits in the chains, as a precaution. The dairy in <town> is dry at last, and sends the party remarkable cheeses.', news: 'The drought has broken. The god responsible has been found, in a dairy.'}
          - {when: The farmers are persuaded to keep the cheese god, now: 'There is still no rain, but every goat gives double, and it sets by itself. The idol has an awning, and blesses the party''s rations, which never spoil.'}
      - tone: grim
        cast: {keeper: person}
        truth: The farmers chained the god for sending no rain. In its anger it has hoarded three years' worth, and will send it all at once when unchained. The sentry, <keeper>, has a child sick with thirst, and has stolen the key. Their hamlet lies in a dry riverbed. Moving sixty people uphill first takes <check cha>, and the oldest will not go.
        secret: The idol's back is wet, and it creaks like a full barrel. A hole bored in it would let the rain out slowly.
        outcomes:
          - {when: 'The hamlet is moved, and the god unchained', now: 'A lake fills the riverbed, with roofs under it, and the three old people who stayed. The rest farm its shore. <keeper> fishes, and lends the party the boat.'}
          - {when: The rain is let out slowly, now: 'A steady drizzle falls around the chained idol, from a hole with a peg in it. The barley is up. <keeper> guards it closely, for its face has changed.'}
      - tone: grim
        cast: {keeper: person, town: settlement, treasure: valuable}
        truth: <keeper>, its priest, is chained on its far side, with a dish of <keeper.his> own. The farmers mean to keep <keeper.him> there until it rains, and the sentry is <keeper.his> son. Freed and got to <town>, <keeper.first> will tell where <treasure> is buried. The farmers will then draw lots for another priest.
        outcomes:
          - {when: The priest is got away, now: 'A girl of eighteen, who drew the short straw, is chained behind the god. <keeper> hides in <town>, and asks everyone whether it has rained.'}
          - {when: The farmers are turned from it, now: 'The chains lie in a heap, and the god has been burnt for cooking. Half the farms are empty. <keeper> digs for water with the son, and they do not speak.'}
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
        outcomes:
          - {when: The skull is brought back, now: 'The skull fits neither end. <keeper> and <other> have united against it, share one camp, and will name any bone for the party, wrongly, in writing.'}
          - {when: One scholar's notes are burnt, now: 'There is one camp, and the skeleton has officially got a head, with a sting in it. The loser lurks up the gully, and is hiring people with hammers.'}
      - tone: wondrous
        cast: {keeper: person, mark: landmark}
        truth: The uncovered bones twitch each night. The beast lay down here on its way to water, before there were hills, and is still thirsty. Six ribs are still held in the rock, a week's work. The foreman, <keeper>, has told nobody, because <keeper.he> wants to see it stand. Freed, it walks to <mark>, through both camps, and lowers its head to a lake that is long gone. It does not notice riders.
        secret: Its belly holds a bushel of polished stones. Five are garnets, worth <coins 40> each.
        outcomes:
          - {when: The last ribs are freed, now: 'The gully holds a ninety-foot hollow. The skeleton stands at <mark> with its head lowered, and <keeper> lives in its shade. It turns towards distant rain.', news: A beast of stone bones has walked across the country in the night.}
          - {when: The bones are covered again, now: 'A long mound fills the gully, and shivers after dark. The camps have gone. <keeper> pours a jar of water at the head end daily, and shares the rest with travellers.'}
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
        outcomes:
          - {when: The child is talked into lowering the ladder, now: 'The family is home, and the word is painted on the cliff. <keeper>, who has had a taste of power, stores goods for the party and surrenders them to nobody else.'}
          - {when: The granary is taken by climbing, now: 'The grown-ups are back in, and give the party grain. <keeper> has withdrawn to a higher cell with the honey and a heap of stones, and remembers faces.'}
      - tone: grim
        cast: {town: settlement, foes: group gnoll}
        truth: Five children are all that is left. Each night <foes> stand below and call up in the voices of their parents. The youngest is starting to believe it. They have kin in <town>, and will not lower the ladder to any voice at all.
        secret: The eldest has levered a millstone to the edge, and needs only someone to lure the gnolls under it.
        outcomes:
          - {when: The gnolls are killed, now: 'A millstone and some spotted hides lie at the foot of the cliff. The children let down a basket of grain to the party, but will not come down themselves.'}
          - {when: The children are brought to their kin, now: 'The cells stand empty, with a winter''s grain still in them. The five live in <town>, answer to no one calling after dark, and would do anything for the party.'}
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
        outcomes:
          - {when: The roof is propped and the seam cut, now: '<keeper> and <other> share a pantry full of timber, and have chalked their names on the shelves. The party has a spare room here, and may keep whatever it dusts out.'}
          - {when: The seam is cut without props, now: 'There is a crater, with two kitchens opening on it. <keeper> and <other> sieve it from opposite sides, and agree only about whose fault it was.'}
      - tone: grim
        cast: {keeper: person, local: resident, foes: group gold-ant}
        truth: <keeper> has never dug at all, but leaves meat for <foes> and sieves what they throw out. When the meat ran short, <keeper.he> fed them a lodger. <keeper.he> offers the party the same room, free of charge.
        secret: The guest room's floor is loose sand, over the nest. The lodger's pack holds <coins 85>, and a letter to <local> of <local.home>.
        outcomes:
          - {when: The host is exposed, now: 'The miners have put <keeper> in the guest room and bricked up the door. The ants still throw up opal chips behind the wall, and nobody will go in for them.', effects: {kill: <keeper>}, news: A lodging keeper at the opal diggings was feeding guests to the ants.}
          - {when: The ants are destroyed, now: 'The spoil heap has stopped growing. <keeper> digs by hand, badly, and finds nothing. The lodger''s boots stand by the door, and <local> still writes to him.'}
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
        truth: The bundle is ice for a fevered child in <town>. Two hundredweight has melted to thirty pounds <term heavy>. It will be gone <due>, and earns <coins 120> if any is delivered. <keeper.first> cannot leave the camel.
        secret: The drip smells of roses. The ice is for sherbet, and the child is a story to hurry strangers.
        says: Somebody's carrying ice across the waste <here.way>, for a dying child. Follow the drips.
        fact: Half true. There is ice, and <keeper> needs a faster bearer, but there is no child.
        deadline: {days: 2, now: '<keeper> sits beside a heap of damp felt, selling the last cupful as mountain water. The camel has recovered. In <town>, somebody has had to drink sherbet warm.'}
        outcomes:
          - {when: The ice is delivered, now: '<keeper> rests here on every run, and keeps the party a chip to suck. The dying child of <town>, a merchant of fifty, asks for them by name.'}
          - {when: The party uses the ice itself, now: 'Only straw is left. <keeper> tells every caravan about the people who robbed a dying child, who gets younger with each telling.'}
      - tone: wondrous
        truth: Inside the ice is a frost spirit the size of a wren, cut from a summit where it had lain since the first snow. It taps, and will die when the ice is gone, <due>. <keeper.first> would sell for <price 50>. Lowered into any deep well, it lives, and gives its rescuer one hailstorm on request.
        deadline: {days: 3, now: 'A ring of frost lies in the shade, the size of a wren''s nest, and no noon melts it. <keeper> has stayed beside it. It will chill one cup at a time.'}
        outcomes:
          - {when: The spirit is lowered into a well, now: '<keeper> has given up the ice trade, and guides travellers to a well that wears frost at noon. Something taps in it when the party leans over.'}
          - {when: The spirit is carried back to the snow, now: 'The felt lies empty, and <keeper> has gone. One small cloud stands over the spot, and snows a little whenever the party passes beneath.'}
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
        outcomes:
          - {when: The truth is told, now: 'The pit has filled. A chimney stands a foot above the sand, with a basket set neatly beside it, and <keeper> is beneath.', effects: {kill: <keeper>}}
          - {when: A kind lie is told, now: 'The baskets come up faster than ever, and the door has been painted. <keeper>, whose hands bleed, gives the party the best bed and asks to hear it all again.'}
          - {when: The digger is coaxed away, now: 'The dune has closed over the house. <keeper> lodges with <local> in <local.home>, sweeps the street all night, and knows how sand moves better than anyone living.'}
      - cast: {keeper: person, town: settlement}
        truth: Travellers are invited down for water, the ladder is drawn up, and they must dig or be buried. Three are digging now. Their captors are the hamlet above, led by <keeper>, who believe that if this house goes, theirs are next. Climbing out takes <thief climb>. One captive has been mourned in <town> for six years.
        secret: The captives have hidden a rope, plaited from their own hair and sleeves. It is six feet short.
        outcomes:
          - {when: The captives are got out, now: '<keeper> and the hamlet take turns in the pit themselves, and are losing. They give the party no water. In <town>, one who was mourned keeps open house for them.', news: 'Someone six years dead has walked into <town>, with sand in every seam.'}
          - {when: The hamlet is persuaded to let the house go, now: 'The pit is full and the diggers have gone home. The sand is at the next door, as <keeper> said that it would be, and the hamlet is packing.'}
