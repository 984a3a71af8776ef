situations:
  - name: Honey ladders
    tone: plain
    climates: [tropical]
    where: [jungle, wooded-hills]
    cast: {keeper: person}
    seen: Bamboo pegs climb a white trunk for two hundred feet, to combs as big as doors. At the foot <keeper> sits with both arms in splints.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: The bees have known one family for thirty generations, and allow only a climber who sings its song. <keeper.first>, the last of that family, has broken both arms in a fall, and will teach it to a stranger. Climbing takes <thief climb> and a steady voice. The climber keeps half the crop, worth <coins 90> in <town>, and is never again stung by a bee.
        secret: One comb is black and unvisited. It is wax over a box holding <coins 80>, the family savings.
        says: The honey hunter <here.way> has lost the song, and the bees threw <keeper.him> down.
        fact: It was only a fall. <keeper> has the song, and nobody to leave it to.
        outcomes:
          - {when: Someone learns the song and climbs, now: '<keeper> renders wax at the foot of the honey tree, and calls the climber child. The bees carry a new voice in their hum, and each season''s half share is kept in sealed gourds.'}
          - {when: The combs are taken with smoke, now: 'The honey tree stands silent above a heap of dead bees. <keeper> still sings to it at sunrise, and will not speak while the party is in earshot.'}
      - tone: grim
        cast: {town: settlement}
        truth: <keeper.first> fell when a peg broke, believes that a brother sawed it, and has paid a child to saw the brother's ladder a hundred feet up. The brother is innocent, and has sold his goat to fetch a bonesetter from <town>. He returns <due>, and will climb for both households.
        secret: The peg was gnawed, by a porcupine after the sweat on it. Six more are as bad.
        deadline: {days: 3, now: 'A new grave lies under the honey tree. <keeper>, whose arms were well set, feeds a brother''s widow and children, and pays a neighbour''s child to keep silent.', news: 'A honey hunter has fallen a hundred feet, the second of that family to fall this year.'}
        outcomes:
          - {when: 'The brother is kept off the ladder, and never told why', now: 'Both ladders have new pegs. <keeper> eats at a brother''s fire and can hardly swallow, and will do nearly anything for the party''s continued silence.'}
          - {when: The brother learns who had his ladder sawn, now: 'One man climbs the honey tree, testing every peg. <keeper> begs on the path to <town>, with arms that have set crooked.'}
  - name: Drum relay
    tone: plain
    climates: [tropical]
    where: [jungle, woods, savanna]
    never: [islet]
    cast: {keeper: person}
    seen: A hollow log the size of a canoe rests under a thatch. Another answers it from far off. <keeper> listens with one hand flat on the wood.
    twists:
      - tone: grim
        cast: {mark: landmark}
        truth: The next drum, near <mark>, reports that all is well, but its drummer has lost a little flourish that he has used for twenty years. <keeper.first> dares not ask why by drum, and begs the party to go and see. Five slavers hold the far drummer's daughter, and make him call the outlying families to a false feast, where they are seized.
        says: Three families have gone to the feast the drums keep promising, and they're still not back. Ask at the relay <here.way>.
        fact: False. There is no feast, as <keeper> has begun to suspect.
        outcomes:
          - {when: The drummer's daughter is freed, now: 'The far drum has its flourish back, and beats the names of the sold families every dusk. <keeper> will send any message for the party, and asks them to look in slave markets.'}
          - {when: A warning is drummed for all to hear, now: 'No more families go to the feast. The drum near <mark> stopped in the middle of a word, and <keeper> calls it every evening, and waits.', news: 'The drums say that there never was a feast, and that slavers are in the country.'}
      - tone: wry
        cast: {town: settlement}
        truth: The far drummer and <keeper.first> have been courting for six years, in public, and have never met. A meeting is fixed at <town.inn> in <town>. <keeper.first> has exaggerated, and offers <coins 30> for a tall stand-in. So has the other.
        outcomes:
          - {when: A stand-in keeps the appointment, now: 'The two stand-ins got on very well. <keeper> and the far drummer are back at their logs, each privately disappointed by the other''s conversation, and relay the party''s messages free.'}
          - {when: The two drummers meet as they are, now: '<keeper> has married someone just as short. They have kept both drums, and the whole district now follows their quarrels, between which urgent messages can be fitted.', news: 'The two drummers are married at last, and nobody is getting any sleep.'}
      - tone: wondrous
        cast: {ruin: dungeon}
        truth: "The far drum has no drummer, and has grown into a living tree an hour off. It gives the news each dusk, in the style of six hundred years ago: births, floods, who has gone into <ruin> and what they carried. <keeper.first> has learned to ask it questions, one a night, and will put one for any guest who brings fresh news. It answers truly about whatever has happened within a day's walk."
  - id: elephants-pension
    name: Old elephant
    tone: plain
    climates: [tropical]
    where: [jungle, savanna, woods]
    never: [islet]
    seen: An old elephant in a rotted harness is stacking logs beside a track that nobody uses. The stack is as high as a house.
    twists:
      - tone: wry
        cast: {local: resident}
        truth: The timber company failed and nobody told her. She stops only for the foreman's whistle, which <local> of <local.home> bought at the sale. The teak is worth <coins 400>, and she flattens anyone who takes a log before it is blown.
        says: The timber company's doing well <here.way>. You should see the size of the stack.
        fact: It failed nine years ago. Nobody has told the elephant.
        outcomes:
          - {when: The whistle is blown, now: 'The teak has been carted off. The old elephant lies in a wallow, out of harness, and will put in one day''s hauling for whoever has the whistle. Not a minute more.'}
          - {when: The logs are taken while she is still at work, now: 'The old elephant is making up the shortfall. She has stacked two bridges and a granary so far, and is working towards <local.home>.', news: An elephant is taking buildings apart and piling them up neatly.}
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: Her driver, <keeper>, lies dying in a hut behind, and the elephant is building <keeper.his> pyre, having seen it done for <keeper.his> father and grandfather. A physician from <town> could give <keeper.him> another year. When <keeper.he> dies, she will stand by the ashes nine days, and then follow whoever sat with <keeper.him> at the end.
        secret: She has laid <keeper.his> savings, <coins 130>, on top of the pyre, with her own bell.
        outcomes:
          - {when: A physician is brought, now: <keeper> rides out each morning on the old elephant past the unlit pyre. Together they will carry the party over any flood in <region>.}
          - {when: Someone sits with the driver to the end, now: 'Seedlings crowd the ashes of <keeper>. The old elephant follows the one who kept the vigil, and answers to thirty words. She will go neither underground nor aboard a boat.', effects: {kill: <keeper>}}
  - name: Cattle song
    tone: plain
    climates: [tropical]
    where: [savanna, grassland]
    never: [islet]
    seen: Long-horned cattle stand in a thorn ring, dusted with ash. A youth is singing a lament for one ox, beside its empty tethering peg.
    twists:
      - tone: wry
        cast: {keeper: person, local: person, home: settlement}
        truth: <keeper> is named after that ox and cannot marry without it. <keeper.his> father sold it to <local> of <home>, who has it turning a mill. The price is <price 60> and rising. The youth offers a year's service as a spear.
        secret: The ox knows the song. Hearing it, he will walk through any wall to reach the singer.
        says: There's a youngster <here.way> who's been jilted, and sings about her all day. Lovely horns, apparently.
        fact: It is an ox, and <keeper>'s father has sold it.
        outcomes:
          - {when: The ox comes home, now: '<keeper> is married, and the ox has the better half of the hut. The party''s names have been added to its song, and the promised spear is theirs to call on.'}
          - {when: The ox is left at the mill, now: 'The peg is pulled up. <keeper> has gone to <home> to walk round the mill beside the ox, singing, and <local> would now pay to be rid of both.'}
      - cast: {keeper: person, beast: creature lion}
        truth: The ox was taken by <beast>, and <keeper> must kill it alone or stay a child. <keeper.he> is terrified, and will go <due> regardless. <keeper.he> begs the party to help in secret, and leave no tracks.
        secret: The elders are watching from a tree. Nobody is expected to kill a lion alone. They pass only a youth who admits to having had help.
        deadline: {days: 2, now: A broken spear is planted by an empty peg in the thorn ring. The herders will not say the name of <keeper>. Every few nights <beast> takes another cow., news: 'A young herder went out alone after a lion, and only the spear was found.', effects: {kill: <keeper>}}
        outcomes:
          - {when: 'The lion is killed, and the help is owned', now: <keeper> wears the lion's skin and sits with the grown herders. The party have milk and a place inside the thorns at any camp of that people.}
          - {when: 'The lion is killed, and the help is hidden', now: '<keeper> has the skin, but is still sent out with the calves, and cannot learn why. <keeper.he> would leave home to follow the party.'}
  - name: Fire setters
    tone: plain
    climates: [tropical]
    where: [savanna, grassland]
    never: [islet]
    seen: The grass stands nine feet high and tinder dry. A line of people with unlit torches waits, watching one small hut out in it.
    twists:
      - tone: wry
        cast: {keeper: person}
        truth: The grass must be burned before the dry storms come <due>, or lightning will do it and take their village. <keeper> will not leave the hut, since a tame bustard is sitting on eggs there. Cutting a firebreak takes two days, and earns the pick of the brood.
        says: No grazing this year, and all for the sake of one bird <here.way>.
        fact: True. <keeper> is holding up the burning.
        deadline: {days: 7, now: 'Lightning has burned the plain, the village and everything but one hut. <keeper> lives there with four bustard chicks and sixty neighbours, who are not speaking to <keeper.him>.', news: 'A grass fire has taken a village, for the sake of a bird that is doing well.'}
        outcomes:
          - {when: The firebreak is cut, now: 'Cattle graze new green all round one tall tuft with a hut in it. <keeper> has saved the party a bustard chick, which screams at snakes and at nothing else.'}
          - {when: The grass is fired regardless, now: 'The grazing is excellent. <keeper> sits in a black ring with four baked eggs, composing a song about the party that is already catching on.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The hut holds fever cases, and the villagers mean to burn it when the wind changes, <due>. <keeper>, the nurse, will not leave. Bitter bark from <town> would cure all six. The torchbearers can be put off for three days with <check cha>, once.
        secret: The loudest torchbearer is shivering. So are two others, who would change sides for a dose.
        deadline: {days: 5, now: 'The grass is burned to the horizon, and the hut with <keeper> in it. Those who held the torches now lie shivering in their own houses, and nobody will nurse them.', news: 'A fever hut has been burned with its nurse inside, and the fever has spread regardless.', effects: {kill: <keeper>}}
        outcomes:
          - {when: The bark is brought in time, now: 'Six thin people are rethatching the hut, which is now the district''s sickhouse. <keeper> nurses anyone whom the party brings, and remembers who held each torch.'}
          - {when: The sick are got away, now: 'A ring of ash marks the hut. <keeper> hides four survivors in a gully outside <town>, and needs food left there weekly. The villagers spear anyone who comes from that side.'}
  - name: Baobab cistern
    tone: plain
    climates: [tropical]
    where: [savanna]
    never: [islet]
    seen: A hollow baobab has a barred hatch twenty feet up. Damp streaks the bark, and empty pots stand in a line at its foot.
    twists:
      - tone: wry
        cast: {town: settlement}
        truth: The tree holds a thousand gallons, and its owner has gone to <town> with the key. Breaking in is a hanging matter for locals, but only a <price 20> fine for strangers. The pots' owners, hiding in the grass, have collected <coins 35>.
        secret: The streaks are driest at the top. The owner sold most of it, and wants a burglar to blame.
        says: The only water for miles is up a tree <here.way>, and locked.
        fact: True. The neighbours are hoping for a burglar.
        outcomes:
          - {when: The hatch is broken open, now: The baobab's hatch hangs by one hinge over a yard of water. Its owner has posted a claim against the party in <town> for a thousand gallons.}
          - {when: The owner is shown to have sold the water, now: 'The neighbours hold the key to the baobab by turns, and its owner is refilling it from <town>, two pots at a time. The party drink free.'}
      - tone: wondrous
        cast: {keeper: person, mark: landmark}
        truth: Nine generations of praise singers were buried inside, and the rains have steeped them. Whoever drinks can recite the ancestors of anyone they meet, back to the first, for a day. <keeper>, the last of the line, wants the bones moved to <mark> before they dissolve. The herders who drink here prize that knowledge, and will resist.
        secret: Among the bones is a harp with ivory pegs, worth <coins 150>. It plays the name of whoever last died within a mile.
        outcomes:
          - {when: The bones are moved, now: 'The baobab holds plain water, and the herders have lost the names of their ancestors. <keeper> tends the singers'' new grave at <mark>, and will recite the descent of anyone whom the party names.'}
          - {when: The bones are left to the water, now: '<keeper> has drunk at last, and is teaching the herders'' children the tunes that go with the names. A gourd from the baobab still gives a day''s knowledge of anyone''s ancestors.'}
  - name: Termite oracle
    tone: plain
    climates: [tropical]
    where: [savanna]
    never: [islet]
    cast: {keeper: person}
    seen: A red termite mound is stuck all over with pairs of twigs. <keeper> draws one pair out and studies which has been nibbled.
    twists:
      - tone: wry
        cast: {ruin: dungeon}
        truth: A question costs <price 5> and takes a night. The termites are right about anything underground within twenty miles, and guess the rest. They will answer three questions on <ruin> free, if someone evicts the aardvark.
        says: Ask the white ants <here.way>. They told me where to dig my well, and whom to marry. The well's good.
        fact: Half true. They know only what lies underground.
        outcomes:
          - {when: The aardvark is evicted, now: 'The mound has a new wing. <keeper> takes the party''s questions first, and the termites remain sound on tunnels and wells. The aardvark now lives under <keeper.his> bed.'}
      - tone: grim
        cast: {other: person, town: settlement}
        truth: The termites answer questions by eating one twig of a pair, and <keeper.first> cheats by sugaring one. The twigs have just convicted <other>, whose land adjoins <keeper.his> own, of witchcraft. The stoning waits only on word from <town>, which will come <due>. A stranger may demand that the question be put again, and shares the sentence if the answer is the same.
        secret: Ants swarm on <keeper.first>'s left sleeve. A gourd of sugar water is sewn inside it.
        deadline: {days: 4, now: 'A heap of stones stands by the termite mound, with <other> under it. <keeper> is hoeing both fields, and has begun to ask the twigs about another neighbour.', news: 'The termites have found out a witch, and the witch has been stoned.', effects: {kill: <other>}}
        outcomes:
          - {when: The trick is exposed, now: The mound has been broken open and <keeper> driven off. <other> shelters the party at any hour. Five families want to know whether their own dead were guilty.}
          - {when: 'The question is put again, and answered for the accused', now: '<other> is free, but nobody will share a cup with <other.him>. <keeper> still reads the twigs, and has a pair ready for when the party is next suspected of anything.'}
      - tone: wondrous
        cast: {town: settlement}
        truth: The termites have been building one city under this plain for nine thousand years, and answer questions by eating one twig of a pair. They have warned <keeper.first> that they are moving their queen, and will let the vaults under the nearby village fall. Its sixty people will not believe it without proof. A well shaft leads down to pillared halls, whose galleries run dry and cool all the way to <town>.
        outcomes:
          - {when: The village is persuaded to leave, now: 'The village has been rebuilt on rock, beside a gulf full of red pillars. <keeper> guides the party through the galleries, which run dry and unwatched to <town>.'}
          - {when: The termites are persuaded to spare the vaults, now: 'The village stands on the only pillars that the termites still mend, and feeds them a cartload of dead wood daily. Through <keeper> they tell the party what is buried anywhere near.'}
  - name: Pearl lender
    tone: plain
    climates: [tropical]
    where: [mangrove]
    cast: {keeper: person}
    seen: A house on stilts has thirty canoes chained beneath it. On the veranda, <keeper> is weighing pearls against red seeds.
    twists:
      - tone: grim
        cast: {other: person, town: settlement}
        truth: Every diver here owes <keeper.first> for a grandfather's canoe, and is sent down until the ears bleed. One of them, <other>, has found a pearl worth <coins 450>, and sewn it under the skin of <other.his> thigh. Sold in <town>, it would free them all. The wound has turned bad, and <keeper.first> has noticed the limp.
        says: The lender <here.way> is generous. Not one diver has ever been pressed to pay.
        fact: False. <keeper> keeps them in debt on purpose, and their children after them.
        outcomes:
          - {when: The pearl is sold for the divers, now: 'The chains hang empty under the house of <keeper>, who is hiring knives in <town>. <other>, lame for life, sees that a canoe and a diver are always ready for the party.'}
          - {when: The pearl goes to anyone else, now: 'Thirty canoes are still chained under the house of <keeper>. The divers are sent deeper, to look for a second great pearl, and <other> has told them all who is to blame.'}
      - tone: wry
        cast: {town: settlement}
        truth: <keeper.first> is a diver, and so is everybody in the house. They put the lender down for the crabs last year, and take turns to wear the hat. The lender's partner is coming from <town>. They offer <coins 80> for someone who can forge accounts.
        secret: The seeds are being weighed in the wrong pan. The lender's strongbox, with <coins 300>, has defeated them all.
        outcomes:
          - {when: The partner is satisfied, now: 'The lender is in excellent health, and a different height each day. The divers sell pearls to the party at cost, and have begun, a little shyly, to lend.'}
          - {when: The partner learns the truth, now: 'The partner from <town> sits on the veranda, in the hat, with four guards. <keeper> and the divers have taken to the creeks, and mention that the crabs are looking thin.'}
  - name: Backward masks
    tone: plain
    climates: [tropical]
    where: [mangrove, jungle]
    never: [islet]
    seen: Woodcutters work in silence, each with a painted face tied to the back of the head. One mask hangs on a pole, bitten through.
    twists:
      - tone: grim
        cast: {keeper: person, beast: creature weretiger}
        truth: The masks keep off tigers, which attack only from behind, but <beast> is one of the gang and is not deceived. It is the cook, who nursed them all through fever, and remembers nothing of the nights. The foreman, <keeper>, has lost four, and means to tie the cutters to trees <due>, to see who changes.
        secret: One pair of sandals lies by the cook's mat all night, with nobody in the bed.
        says: There's an old lame tiger <here.way>, taking woodcutters.
        fact: It is no ordinary tiger, and it eats with them by day.
        deadline: {days: 2, now: 'Twelve bitten masks lie among trees with ropes round them. <keeper> never thought to tie the cook. The cook keeps the fire in, asks where everyone went, and by night is <beast>.', news: 'A whole gang of woodcutters has been found dead, tied to trees.', effects: {kill: <keeper>}}
        outcomes:
          - {when: The cook is killed, now: 'The gang work unmasked again. <keeper> has buried the cook with the four, and tells the families that the tiger took five.'}
          - {when: 'The cook is told, and confined', now: 'A cage of ironwood stands by the cookfire. The cook walks into it each dusk, and <keeper> bars it on <beast>. They beg every traveller for word of a cure.'}
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: There has been no tiger for years. Each man who is taken leaves his debts behind, and his wife draws <coins 40> from a fund in <town>. The foreman, <keeper>, bites the masks with a pair of tongs, and offers <coins 30> for witnesses to the next attack.
        outcomes:
          - {when: The party swear to the tiger, now: '<keeper> has lost six more men and bought better tongs. A famous hunter is coming from <town> at the fund''s expense, and wants the party as guides.'}
          - {when: The fund is told, now: 'The masks are off. A dozen dead woodcutters have been fetched back to <town> to face their creditors, and their widows, who were managing nicely, know the party by sight.', news: The men whom the tiger ate have all been arrested.}
  - name: Fever boats
    tone: grim
    climates: [tropical]
    where: [swamp, marsh, mangrove]
    never: [islet]
    seen: Thirty little boats have lodged in a raft of purple hyacinth. Each carries a lamp, a bowl of rice and a clay doll. One is much larger than the rest.
    twists:
      - cast: {keeper: person, local: resident}
        truth: Each doll holds a sickness, floated away from someone's bed, and whoever touches one must <save con> or take it on for 1d6 days. The large boat holds <keeper>, aged seven, for whom dolls did not work. <keeper.he> is alive, but the fever will finish <keeper.him> <due>. <local> of <local.home> would take the child in. The parents have told everyone that <keeper.he> died.
        secret: One doll has a silver collar worth <coins 90>. It holds a rich man's palsy, which goes home to him if the doll is broken.
        says: We put our fevers in little boats, and they all fetch up <here.way>. Lately one of them has been crying.
        fact: True. A sick child, <keeper>, was set adrift with them.
        deadline: {days: 4, now: 'The largest boat in the hyacinth has gone quiet, and rides low. Little boats still gather round it, and each doll still holds a sickness for whoever touches it.', news: The crying has stopped where the fever boats fetch up., effects: {kill: <keeper>}}
        outcomes:
          - {when: The child is taken to a new home, now: 'Only dolls ride in the hyacinth, each with its sickness. <keeper> is mending in the house of <local>, in <local.home>, and keeps asking when <keeper.his> mother is coming.'}
          - {when: The child is carried back to the parents, now: 'Only dolls ride in the hyacinth. <keeper> lives in a shed behind the family''s house, and is fed at arm''s length as a ghost. <keeper.he> watches the path for the party.'}
      - cast: {keeper: person, foes: group crocodile}
        truth: The rice is for the dead, but <keeper> lives in the large boat and eats it, having fled a master's whip. <keeper.he> cannot leave, for the offerings have drawn <foes> under the weed. Few boats come now, and <keeper.he> is very hungry. Got to dry land, <keeper.he> will guide the party anywhere in <region>, except past the master's house.
        outcomes:
          - {when: The runaway is got to dry land, now: 'The rice rots in the little boats. <keeper> has a hidden camp on the bank, and will guide the party anywhere in <region>. Two more from the same house have found it.'}
          - {when: The runaway is handed back, now: 'The large boat has been sunk. <keeper> works the master''s ditches in a leg iron, and no bond servant in <region> will give the party a true direction.'}
  - name: Fever bark
    tone: grim
    climates: [tropical]
    where: [jungle, wooded-hills, mountains]
    cast: {keeper: person}
    seen: A grove of red-barked trees has been flayed to the branches, all but one. <keeper> lives in that one, with a blowpipe.
    twists:
      - cast: {town: settlement}
        truth: The bark cures marsh fever, and this is the last tree. Stripped, it would save thirty people in <town> now, and fetch <coins 200>. Left two months, it will seed. The strippers are camped nearby, and both they and <keeper.first>, who guards it, ask the party's help.
        says: There's one fever tree left <here.way>, and a murderer up it who'd sooner see us die.
        fact: <keeper> is guarding it until it seeds.
        outcomes:
          - {when: The tree is stripped, now: 'The last fever tree stands white and dead. Thirty people in <town> owe the party their lives. <keeper> sifts the leaf mould for one seed, and the fever will be back with the rains.'}
          - {when: The tree is guarded until it seeds, now: '<keeper> waters three hundred seedlings among the dead trunks, and spares the party a few doses. There is a new row of graves at <town>, and the mourners know who stood guard.'}
      - cast: {local: resident}
        truth: <keeper.first> flayed the others, to raise the price, and asks <price 30> a dose. A child in the nearest hut has <due.left> to live. Anyone hit by a dart must <save con> or sleep for an hour. A living cutting, carried to <local> of <local.home>, would break the trade for good.
        secret: The tree trembles at dusk. <keeper.first> has the fever too, and after so many doses the bark no longer works on <keeper.him>.
        deadline: {days: 3, now: 'There is a short grave by the nearest hut. <keeper> still sells bark from the last tree, at <price 40> a dose, and the child''s father is sharpening an axe for the trunk.'}
        outcomes:
          - {when: A cutting is carried away, now: 'Fever trees are rooting in pots behind the house of <local>, in <local.home>. Nobody comes to the flayed grove, where <keeper> shivers in the branches and shoots at any sound.'}
          - {when: The tree is taken from its keeper, now: 'The hut people guard the last fever tree, and shave it a finger''s width at a time. The party may have a dose at need. <keeper> lies at its foot, begging water.'}
  - name: Gum tappers
    tone: plain
    climates: [tropical]
    where: [jungle]
    never: [islet]
    cast: {keeper: person}
    seen: Every trunk is scored in herringbones, dripping white into cups. In a smoky hut, <keeper> dips wooden moulds in the gum.
    twists:
      - tone: wry
        truth: <keeper.first> makes waterproof boots on the wearer, for <price 10>, and has now made a whole suit with a breathing hose. A tester gets <coins 40>, and a third of the <coins 240> in a canoe at the bottom of a sinkhole. The hose kinks on a 2 in 6.
        says: There's a cobbler <here.way> who'll make you boots you can never take off.
        fact: Half true. They peel, along with the hair.
        outcomes:
          - {when: The canoe is raised, now: '<keeper> has the suit on a stand outside the hut, and lends it to the party for any dive. The hose has been improved, and now kinks in a different place.'}
          - {when: The suit is lost in the sinkhole, now: '<keeper> has gone back to boots. The suit has filled with marsh gas and stands upright on the sinkhole''s floor, waving, and people have started to leave it offerings.'}
      - tone: grim
        cast: {town: settlement}
        truth: The tappers must bring in a weight of gum each month or lose a finger. <keeper.first> has been making up the weight with clay, and the last load was cut open. The overseer has sworn to have the whole hand. The tappers have kept the fingers in a jar, and believe that <town.ruler> of <town> would stop it if shown. None of them can leave unmissed.
        outcomes:
          - {when: The jar is shown to the ruler, now: 'The tappers are paid by weight and keep their fingers. The jar stands in the hall of <town.ruler>, whose share of the gum has halved, and who has not forgiven the party.', news: A jar of fingers has been set before the ruler of <town>.}
          - {when: The overseer is killed or driven off, now: 'The cups have overflowed and the hut is cold. <keeper> hides thirty tappers deeper in the forest, and guides the party there. The owners'' men are asking for them all in <town>.'}
      - tone: wry
        cast: {treasure: valuable, foes: group toll-monkey}
        truth: The cups are emptied nightly by <foes>, who have discovered the bouncing ball. <keeper.first> has not filled a mould in weeks. They would trade their whole hoard, including <treasure>, for one that bounces higher.
        outcomes:
          - {when: The monkeys get a better ball, now: '<keeper> is filling moulds again, in a helmet. Something crashes through the canopy at all hours with <foes> behind it, and they let the party pass free.'}
          - {when: The monkeys are driven off, now: 'The cups fill, and <keeper> makes boots for the party at cost. A mile off, <foes> have scored some trees of their own, and are undercutting <keeper.him>.'}
  - name: Crocodile kin
    tone: plain
    climates: [tropical]
    where: [savanna, jungle, swamp, marsh]
    needs: [river]
    cast: {keeper: person}
    seen: Old crocodiles with brass earrings lie along a bank of <river>. Children sleep against their sides. <keeper> goes among them, greeting each by name.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: "The crocodiles are the village's dead, and the eldest, thirty feet long, remembers when the river ran the other way. One grandfather has been netted for a show in <town>. Whoever brings him home is adopted: no crocodile of this river will touch them, and when they die they will be reborn among these."
        says: The folk <here.way> feed their dead to the crocodiles.
        fact: False. Their dead become the crocodiles.
        outcomes:
          - {when: The grandfather is brought home, now: 'A crocodile with net scars has the best of the bank. <keeper> greets the party as kin, no crocodile of <river> will touch them, and a brass ring is put by for each.'}
          - {when: The grandfather dies in captivity, now: 'The bank is bare. The village''s dead have gone to lie in the waters nearest <town>, the eldest among them, and <keeper> cannot call them home without his hide and earring.', news: Crocodiles with earrings are gathering near <town>.}
      - tone: wry
        cast: {beast: creature crocodile}
        truth: One of them is just <beast>, which has found an earring and a quiet life. It has had two goats and an aunt. <keeper.first> dares not insult an ancestor by guessing, and offers <coins 60> for a test.
        secret: The real ones wince when their old debts are read aloud.
        outcomes:
          - {when: The impostor is found out, now: 'The bank holds ancestors only, and one is new, and still cross about being eaten. <keeper> will have any of them tow the party across <river>.'}
          - {when: The wrong crocodile is accused, now: 'A great-grandmother has gone off upstream in a huff, and the fishing with her. <keeper> is not at home to the party. In her place lies <beast>, with two earrings.'}
  - name: Dry canoe
    tone: plain
    climates: [tropical]
    where: [jungle, swamp, mangrove]
    needs: [river]
    seen: A carved canoe sixty feet long sits on rollers, a bowshot from <river>. Vines have grown through its paddle racks.
    twists:
      - tone: grim
        cast: {keeper: person}
        truth: Custom says that the canoe must be launched over a living body, which it crushes. <keeper>, the carver, has refused for six years, and the fish have failed for three. Now the elders have chosen <keeper.his> apprentice. They would accept a volunteer who lay in a trench under the rollers, and who must <save dex> or take <damage 2d6>. That person has the canoe and its paddlers at call for life.
        says: The great canoe <here.way> is cursed. Six years, and it's never touched water.
        fact: Its carver will not let it be launched over a living body.
        outcomes:
          - {when: The canoe is launched over a trench, now: 'The great canoe is afloat, and its thirty paddlers come at the call of the one who lay beneath it. <keeper> is carving that face on the prow.'}
          - {when: The apprentice is got away, now: '<keeper> has burned the canoe and gone after the apprentice. Beside the charred rollers the elders sit with empty nets, and look hard at any lone stranger.'}
      - tone: wondrous
        cast: {keeper: person, mark: landmark}
        truth: The spirit of the tree from which it was carved is still inside. She roots the hull again every night. She would move to a sapling at <mark>, if carried there in a bowl of shavings. <keeper>, the owner, has lain in the hull and heard eight hundred years of rain, and can no longer bring <keeper.him>self to cut the roots.
        secret: Left in and spoken to kindly, she would drive the canoe upstream without paddlers.
        outcomes:
          - {when: The spirit is carried to the sapling, now: 'The canoe is afloat, and only wood. At <mark> a sapling has grown sixty feet in a season, and no rain or arrow falls on the party beneath it. <keeper> visits often.'}
          - {when: The spirit is asked to stay in the hull, now: 'The canoe goes up and down <river> without paddlers, in full leaf. <keeper> will carry the party anywhere on that water, but must let her root in the bank each night.'}
  - name: Dry terraces
    tone: plain
    climates: [tropical]
    where: [hills, farmland, wooded-hills]
    never: [islet]
    seen: Flooded rice terraces step down a slope like broken mirrors. The top three are green, the rest are cracked mud. A priest sits on the sluice.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: The priest, <keeper>, dries the lower fields on purpose, to starve a grub that would take everything. The lower farmers think it spite, and talk of taking hoes to break the sluice and the priest with it. Five hundred ducks from <town> would eat the grubs, and let the water run.
        says: The water priest <here.way> has taken against everybody downhill.
        fact: False. <keeper> is starving out a pest.
        outcomes:
          - {when: The ducks are brought, now: 'Every terrace is green, and the ducks have eaten the last grub. <keeper> has set aside one small field whose rice is the party''s.'}
          - {when: The farmers are persuaded to wait, now: 'The grub is gone, and so is one crop from the lower terraces. <keeper> shares out the top three by the cupful, and the party are asked to judge every dispute over water.'}
      - tone: wondrous
        cast: {keeper: person, beast: creature naga}
        truth: The spring belongs to <beast>, whose coils shaped these terraces, and who has had the first bowl of every harvest since. The priest, <keeper>, gave this year's bowl to a starving beggar, so the naga has stopped the water. <keeper.he> is too old to swim down to her hall and explain. She would accept the truth, and gives the messenger a scale that lets them breathe water for an hour.
        outcomes:
          - {when: The truth is carried down to her, now: 'Water falls from step to step to the valley floor. <keeper> now fills two first bowls, on the orders of <beast>, and the second goes to whoever is hungriest.'}
          - {when: The spring is taken from her by force, now: 'The spring runs, thin and warm, but the terrace walls have begun to lose their curves and slide. <keeper> carries a first bowl to the pool, and brings it back full.'}
  - name: Feather hunters
    tone: plain
    climates: [tropical]
    where: [jungle, wooded-hills]
    cast: {keeper: person}
    seen: A patch of forest floor has been swept bare. At its edge, <keeper> turns slowly in a cape of black feathers. The branches above are full of silent birds.
    twists:
      - tone: wondrous
        truth: The last cock bird of its kind died, and the hens will not lay without a display. <keeper.first>, who shot him, has learned every step, but is too old. Dancing it takes <check dex> on three dawns, and on the third the whole forest sings. The dancer understands the alarm calls of birds ever after.
        says: The black birds <here.way> are all gone. You'll not see those plumes again.
        fact: The hens are left, and might yet be brought to lay.
        outcomes:
          - {when: The dance is danced on three dawns, now: 'Black chicks tumble about the swept ground, and one young cock is practising the dance. <keeper> guards the nests. The birds cry warning for the party throughout <region>.'}
          - {when: 'The dance is tried, and fails', now: 'Leaves cover the dancing ground, and the hens have scattered, one to a valley. <keeper> has hung the cape on a branch, and would teach the steps again if they could be gathered.'}
      - tone: grim
        cast: {local: resident, beast: creature curupira}
        truth: <keeper.first> shot ninety birds for hats, and <beast> is turning <keeper.him> into a bird for it. Every path leads back here, and the change will be complete <due>. Returning the skins would end it; they are with <local> of <local.home>. <keeper.first> has begun to pick at the ground for grubs, and weeps when <keeper.he> notices.
        secret: The feathers are rooted in the skin. Each one that is plucked puts off the change by an hour, and bleeds.
        deadline: {days: 30, now: 'A black bird as tall as a person sweeps the dancing ground, with a ring sunk in one toe. It no longer answers to <keeper>. From the branches <beast> watches for other hunters.'}
        outcomes:
          - {when: The skins are brought back, now: 'Ninety birds live again, and display on the swept ground. <keeper>, scarred where each feather grew, warns the hunters of <local.home> away, and will guide the party on any path of this forest.'}
          - {when: The forest's guardian is killed, now: 'The paths run true, and hunters have come by all of them. No bird calls here. <keeper> has stopped changing, but is feathered for life, and hides from their arrows.'}
  - name: Emptied village
    tone: plain
    climates: [tropical]
    where: [jungle, savanna, farmland]
    never: [islet]
    seen: Fifty villagers are camped on a bare rock with their hens and bedding. Their huts stand a mile off, with every door tied open.
    twists:
      - tone: grim
        cast: {beast: creature ant-column}
        truth: They move out each year while <beast> passes through, eating every living thing in the huts. This time each of two brothers thought that the other had carried their mother. She is in her hammock, and the ants are on both its ropes. The brothers have gone in twice, and one is blind. Ants will not cross hot ash or lamp oil.
        says: The village <here.way> gets up and leaves once a year, to let the ants through. They take even the bones.
        fact: True. This year someone was left behind.
        outcomes:
          - {when: The mother is carried out, now: 'The huts are clean and lived in. An old woman with bitten feet leads her blind son about, and the party eat first in any house here.'}
          - {when: The mother is left to the ants, now: 'One hut has been pulled down, over a hammock of clean bones. The brothers live at opposite ends of the village, and the blind one asks strangers to lead him to the other''s door.'}
      - tone: wondrous
        cast: {keeper: person she, treasure: valuable}
        truth: For a few nights each year the village is lent to its dead, who come in from the forest with lamps, young again, and cook. <keeper>'s small son crept back to see his father, and will leave with them when they go, <due>. The living may enter if they neither speak nor eat; at the sight of the feast each must <save int> or sit down until pulled away. His mother knows that she would sit, and begs the party to fetch him. The father sends <treasure> out with the boy.
        deadline: {days: 2, now: 'The villagers are home, and the hearths were left swept. One line of small footprints goes into the forest. <keeper> has stayed on the rock, and means to sit at next year''s feast.'}
        outcomes:
          - {when: The boy is led out, now: 'The village is the living''s again. <keeper>''s son casts a faint shadow, and can see the dead wherever they stand. She will bring him a day''s walk to look, for the party.'}
          - {when: The boy is left with his father, now: '<keeper> keeps a lamp at the forest''s edge, and some nights a low one answers it. She asks the party to tell her again how he looked.'}
  - name: Twelve nutmegs
    tone: wry
    climates: [tropical]
    where: [jungle, hills, wooded-hills]
    seen: Every nutmeg tree on a slope has been felled but twelve. These are numbered, and fenced. A clerk with a net is chasing a pigeon.
    twists:
      - cast: {keeper: person, local: resident}
        truth: The owners keep the price up by allowing no other tree. Pigeons swallow the seeds and sow them everywhere, and <keeper> is fined for each. Six fertile nuts would be worth <coins 150> to <local> of <local.home>. Visitors are searched; pigeons are not.
        says: There are twelve trees <here.way> worth more than this whole town.
        fact: True. Their owners destroy all others.
        outcomes:
          - {when: Fertile nuts are smuggled out, now: 'The twelve trees have a higher fence, and <keeper> now searches the pigeons. <local> has six seedlings under a bed in <local.home>, and a share for the party in seven years.'}
          - {when: The smuggling is reported, now: '<keeper> has been promoted to a longer net. The owners allow the party one nutmeg a year, boiled, and <local> of <local.home> crosses the street to avoid them.'}
      - cast: {keeper: person, mark: landmark}
        truth: The growers whose trees were felled have trained the pigeons, and have a secret grove near <mark>. The clerk, <keeper>, has nearly traced it. They would name the grove after anyone who got <keeper.him> misled, married or transferred.
        secret: The net has a hole, neatly hemmed. The clerk knows already, and wants only to be asked in.
        outcomes:
          - {when: The clerk is won over or got rid of, now: 'The twelve trees are as well guarded as ever, and <keeper> reports no others. Two hundred more flourish near <mark>, in a grove named after the party, which is evidence.'}
          - {when: The secret grove is betrayed, now: 'There are fresh stumps near <mark>, and pigeon pie at the owners'' table. <keeper> is miserable. The growers'' remaining birds have been trained to recognise the party''s hats.'}
  - name: Plastering day
    tone: plain
    climates: [tropical]
    where: [savanna, grassland]
    never: [islet]
    seen: A mud palace bristles with wooden pegs, and has slumped with the rains. One person on a ladder is patching it by the handful.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: It must be replastered every year, by subjects, and <keeper>, its monarch, has none left. They have moved to <town>. Thirty people for one day would save it. <keeper.he> can pay only in titles, which are still honoured there at weddings.
        says: There's a great monarch <here.way>, with a palace and a thousand subjects.
        fact: Out of date. They could not stand the plastering, and <keeper> now does it alone.
        outcomes:
          - {when: The palace is replastered, now: 'The palace stands sharp and smooth. <keeper> has made the party Pillars of the Realm, which gets them the top seats at any wedding in <town>, and a ladder each next year.'}
          - {when: The monarch is talked into moving, now: 'The palace is going back to the plain. <keeper> has two rooms in <town>, under tiles, and is much loved there. Former subjects will do small favours on a royal note.'}
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: It has been replastered every year for two thousand years, and each coat was mixed with gold dust and signed with the builders' palms. At sunset the whole wall shines. <keeper>, the caretaker, has told nobody of the gold, for love of the building. Washing the walls down would yield <coins 380> for a month's work. A buyer from <town> has started asking about the mud, and <keeper.first> wants him put off.
        secret: The puddles at its foot glitter. Panning those alone yields <coins 40> after each storm.
        outcomes:
          - {when: The buyer is put off, now: 'The palace has its new coat, and the party''s palms are in it. It shines at every sunset. <keeper> lodges them there, and can name the hands on any wall.'}
          - {when: The walls are washed for gold, now: 'Sluice boxes stand in a field of red slurry. <keeper> goes among them saving flakes with palm prints on, the oldest of which have six fingers.', news: 'There is gold in the walls of the old mud palace, and half of <town> has gone with buckets.'}
      - tone: grim
        cast: {keeper: person, town: settlement, foes: group gnoll}
        truth: The walls keep out <foes>, who test them nightly with wet paws. Nine children and <keeper> are inside, and the first storm will open a breach <due>. It needs three days' plastering, or a night march to <town> with two who must be carried. The last grown-ups left a bronze head worth <coins 130>, and did not get far.
        deadline: {days: 5, now: 'One wall of the mud palace has slid into the yard. The ladder lies where <keeper> held the gap with it. Inside live <foes>, who have learned to call in children''s voices.', news: 'The storm brought down the wall of the mud palace, and nobody has come out.', effects: {kill: <keeper>}}
        outcomes:
          - {when: The walls are made good, now: 'Small handprints cover the new plaster. <keeper> and the children let down a ladder for the party at any hour. Outside, <foes> have begun to dig.'}
          - {when: The children are got to the town, now: 'The palace is left to <foes>. <keeper> carries bricks in <town> to keep nine children under one roof, and they run errands and listen at doors for the party.'}
  - name: Turtle watch
    tone: plain
    climates: [tropical]
    where: [mangrove, jungle, savanna]
    needs: [coast]
    cast: {keeper: person}
    seen: A beach is planted with little flags, each over a buried nest. <keeper> patrols it with a rake, grey from lack of sleep.
    twists:
      - tone: wondrous
        cast: {foes: group giant-crab}
        truth: The nests hold turtle eggs, which hatch <due>, and <foes> are gathering to eat the young. <keeper.first>, once saved by a turtle, cannot guard them alone. If they are kept safe that night, the mother of all turtles rises offshore, as big as an island. She will come once to any of the guards who is drowning.
        says: There's treasure buried on the beach <here.way>. Somebody's marked it all with flags.
        fact: The flags mark turtle eggs. <keeper> owes a turtle a life.
        deadline: {days: 9, now: 'The flags lie flat among empty shells, and <foes> hold the beach. <keeper> got seven hatchlings to the water. Something vast lay offshore until morning, waiting for the rest.'}
        outcomes:
          - {when: The hatchlings are guarded to the sea, now: 'Thousands of tiny tracks run down to the water. <keeper> sleeps at last, in the shade of a boat. Far out, an island that is on no chart keeps pace with the party''s voyages.'}
      - tone: wry
        cast: {town: settlement}
        truth: Only half the flags mark eggs. The rest mark kegs, landed by night for <town.inn> in <town>, and no customs officer will dig up a sacred turtle. A storm has mixed up the flags. <keeper.first> offers <coins 5> a keg for careful probing; there are twenty.
        outcomes:
          - {when: The kegs are sorted from the eggs, now: 'The flags now come in two colours. <keeper> keeps a keg buried for the party, who also drink free at <town.inn> in <town>.'}
          - {when: The customs are told, now: 'An officer sits by every flag, waiting to see whether it hatches. <keeper> is delighted with the help. At <town.inn> in <town> there is only water, and everyone knows why.'}
