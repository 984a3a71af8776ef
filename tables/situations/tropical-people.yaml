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
        truth: The bees have known one family for thirty generations, and allow only a climber who sings its song. For a true singer they part like a curtain. <keeper.first> has no child, and will teach it. Climbing takes <thief climb> and a steady voice. The climber keeps half the crop, worth <coins 90> in <town>, and is never stung again.
        secret: One comb is black and unvisited. It is wax over a box holding <coins 80>, the family savings.
        says: The honey hunter <here.way> has lost the song, and the bees threw <keeper.him> down.
        fact: It was only a fall. <keeper> has the song, and nobody to leave it to.
      - tone: grim
        cast: {town: settlement}
        truth: One peg was sawn through. <keeper.first> blames a brother, and has had a child saw through the brother's ladder, a hundred feet up. The brother has sold his goat to fetch a bonesetter from <town>. On his return he will climb for both households.
        secret: The peg was gnawed, by a porcupine after the sweat on it. Six more are as bad.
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
        truth: The next drum, near <mark>, reports that all is well, but its drummer has lost a little flourish that he has used for twenty years. <keeper.first> dares not ask why, since everyone would hear. Five slavers hold his daughter, and make him call the outlying families to a feast, one household at a time.
        says: Three families have gone to the feast the drums keep promising, and they're still not back. Ask at the relay <here.way>.
        fact: False. There is no feast, as <keeper> has begun to suspect.
      - tone: wry
        cast: {town: settlement}
        truth: The far drummer and <keeper.first> have been courting for six years, in public, and have never met. A meeting is fixed at <town.inn> in <town>. <keeper.first> has exaggerated, and offers <coins 30> for a tall stand-in. So has the other.
      - tone: wondrous
        cast: {ruin: dungeon}
        truth: "The far drum gives the news each dusk, in the style of six hundred years ago: births, floods, who has gone into <ruin> and what they carried. <keeper.first> has learned to ask it questions, one a night, and will put one for a guest. Nobody has lived in that direction for centuries. The drum lies an hour off, grown into a living tree."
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
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: Her driver, <keeper>, lies dying in a hut behind, and she is building the pyre, having seen it done for <keeper.his> father and grandfather. A physician from <town> could give <keeper.him> another year. Afterwards she will stand by the ashes nine days, and then follow whoever sat with <keeper.him> at the end.
        secret: She has laid <keeper.his> savings, <coins 130>, on top of the pyre, with her own bell.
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
      - cast: {keeper: person, beast: creature lion}
        truth: The ox was taken by <beast>, and <keeper> must kill it alone or stay a child. <keeper.he> is terrified, and means to go tonight regardless. Help that leaves no second set of tracks would win a friend for life.
        secret: The elders are watching from a tree. Each of them had help, and the real test is owning up.
  - name: Fire setters
    tone: plain
    climates: [tropical]
    where: [savanna, grassland]
    never: [islet]
    seen: The grass stands nine feet high and tinder dry. A line of people with unlit torches waits, watching one small hut out in it.
    twists:
      - tone: wry
        cast: {keeper: person}
        truth: The grass must be burned this week, or lightning will do it later and take their village. <keeper> will not leave the hut, since a tame bustard is sitting on eggs there. Cutting a firebreak takes two days, and earns the pick of the brood.
        says: No grazing this year, and all for the sake of one bird <here.way>.
        fact: True. <keeper> is holding up the burning.
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The hut holds fever cases, and the torches are not for the grass. <keeper>, who nurses them, has until the wind changes. Bitter bark from <town> would cure all six in three days. The torchbearers can be delayed with <check cha>, once.
        secret: The loudest torchbearer is shivering. So are two others, who would change sides for a dose.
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
      - tone: wondrous
        cast: {keeper: person, mark: landmark}
        truth: Nine generations of praise singers were buried inside, and the rains have steeped them. Whoever drinks can recite the ancestors of anyone they meet, back to the first, for a day. <keeper>, the last of the line, wants the bones moved to <mark> before they dissolve. The herders, who have only now learned who they are, will resist.
        secret: Among the bones is a harp with ivory pegs, worth <coins 150>. It plays the name of whoever last died within a mile.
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
      - tone: grim
        cast: {other: person, town: settlement}
        truth: <keeper.first> dips one twig in sugar water, and so chooses the answer. It has just convicted <other>, whose land adjoins <keeper.his> own, of witchcraft. The stoning waits only on word from <town>. A stranger may demand that the question be put again, and shares the sentence if the answer is the same.
        secret: Ants swarm on <keeper.first>'s left sleeve. A gourd of sugar water is sewn inside it.
      - tone: wondrous
        cast: {town: settlement}
        truth: The termites have been building one city under this plain for nine thousand years, and every answer for a month has been LEAVE. Their queen is to be carried to a new chamber, and the vaults under the village will be let fall. <keeper.first> cannot make sixty people believe it. A well shaft leads down to pillared halls, whose galleries run dry and cool all the way to <town>.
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
        says: The lender <here.way> is a saint. Not one diver's ever been pressed to pay.
        fact: <keeper> prefers the debts, which are inherited.
      - tone: wry
        cast: {town: settlement}
        truth: <keeper.first> is a diver, and so is everybody in the house. They put the lender down for the crabs last year, and take turns to wear the hat. The lender's partner is coming from <town>. They offer <coins 80> for someone who can forge accounts.
        secret: The seeds are being weighed in the wrong pan. The lender's strongbox, with <coins 300>, has defeated them all.
  - name: Backward masks
    tone: plain
    climates: [tropical]
    where: [mangrove, jungle]
    never: [islet]
    seen: Woodcutters work in silence, each with a painted face tied to the back of the head. One mask hangs on a pole, bitten through.
    twists:
      - tone: grim
        cast: {keeper: person, beast: creature weretiger}
        truth: The masks have stopped working, since <beast> is one of the gang and knows which side is which. <keeper>, the foreman, has lost four, and means to tie up the whole gang at dusk and see. It is the cook, who nursed them all through fever, and has no memory of it.
        secret: One pair of sandals lies by the cook's mat all night, with nobody in the bed.
        says: There's an old lame tiger <here.way>, taking woodcutters.
        fact: It is no ordinary tiger, and it eats with them by day.
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: There has been no tiger for years. Each man who is taken leaves his debts behind, and his wife draws <coins 40> from a fund in <town>. The foreman, <keeper>, bites the masks with a pair of tongs, and offers <coins 30> for witnesses to the next attack.
  - name: Fever boats
    tone: grim
    climates: [tropical]
    where: [swamp, marsh, mangrove]
    never: [islet]
    seen: Thirty little boats have lodged in a raft of purple hyacinth. Each carries a lamp, a bowl of rice and a clay doll. One is much larger than the rest.
    twists:
      - cast: {keeper: person, local: resident}
        truth: Each doll holds a sickness, floated away from someone's bed, and whoever touches one must <save con> or take it on for 1d6 days. The large boat holds <keeper>, aged seven, for whom dolls did not work. <keeper.he> is alive. <local> of <local.home> would take the child in. The parents have told everyone that <keeper.he> died.
        secret: One doll has a silver collar worth <coins 90>. It holds a rich man's palsy, which goes home to him if the doll is broken.
        says: We put our fevers in little boats, and they all fetch up <here.way>. Lately one of them has been crying.
        fact: True. A sick child, <keeper>, was set adrift with them.
      - cast: {keeper: person, foes: group crocodile}
        truth: The rice is for the dead, but <keeper> lives in the large boat and eats it, having fled a master's whip. <keeper.he> cannot leave, for the offerings have drawn <foes> under the weed. No boat has come for six days. Got to dry land, <keeper.he> will guide the party anywhere in <region>, except past the master's house.
  - name: Fever bark
    tone: grim
    climates: [tropical]
    where: [jungle, wooded-hills, mountains]
    cast: {keeper: person}
    seen: A grove of red-barked trees has been flayed to the branches, all but one. <keeper> lives in that one, with a blowpipe.
    twists:
      - cast: {town: settlement}
        truth: The bark cures marsh fever, and this is the last tree. Stripped, it would save thirty people in <town> now, and fetch <coins 200>. Left two months, it will seed. The strippers are camped nearby, and both sides ask the party's help.
        says: There's one fever tree left <here.way>, and a murderer up it who'd sooner see us die.
        fact: <keeper> is guarding it until it seeds.
      - cast: {local: resident}
        truth: <keeper.first> flayed the others, to raise the price, and asks <price 30> a dose. A child in the nearest hut has three days. Anyone hit by a dart must <save con> or sleep for an hour. A living cutting, carried to <local> of <local.home>, would break the trade for good.
        secret: The tree trembles at dusk. <keeper.first> has the fever too, and after so many doses the bark no longer works on <keeper.him>.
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
      - tone: grim
        cast: {town: settlement}
        truth: The tappers must bring in a weight of gum each month or lose a finger. <keeper.first> has been making up the weight with clay, and the last load was cut open. The overseer is coming for the whole hand. The tappers have kept the fingers in a jar, and believe that <town.ruler> of <town> would stop it if shown. None of them can leave unmissed.
      - tone: wry
        cast: {treasure: valuable, foes: group toll-monkey}
        truth: The cups are emptied nightly by <foes>, who have discovered the bouncing ball. <keeper.first> has not filled a mould in weeks. They would trade their whole hoard, including <treasure>, for one that bounces higher.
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
        truth: "They are the village's dead, and the eldest, thirty feet long, remembers when the river ran the other way. One grandfather has been netted for a show in <town>. Whoever brings him home is adopted: no crocodile of this river will touch them, and they will come back as one."
        says: The folk <here.way> feed their dead to the crocodiles.
        fact: False. Their dead become the crocodiles.
      - tone: wry
        cast: {beast: creature crocodile}
        truth: One of them is just <beast>, which has found an earring and a quiet life. It has had two goats and an aunt. <keeper.first> dares not insult an ancestor by guessing, and offers <coins 60> for a test.
        secret: The real ones wince when their old debts are read aloud.
  - name: Dry canoe
    tone: plain
    climates: [tropical]
    where: [jungle, swamp, mangrove]
    needs: [river]
    seen: A carved canoe sixty feet long sits on rollers, a bowshot from <river>. Vines have grown through its paddle racks.
    twists:
      - tone: grim
        cast: {keeper: person}
        truth: Custom says it must be launched over a living body. <keeper>, the carver, has refused for six years, and the fish have failed for three. Now the elders have chosen <keeper.his> apprentice. They would accept a volunteer lying in a trench, if anyone thought of it, who must <save dex> or take <damage 2d6>. That person has the canoe and its paddlers at call for life.
        says: The great canoe <here.way> is cursed. Six years, and it's never touched water.
        fact: Its carver will not let it be launched over a living body.
      - tone: wondrous
        cast: {keeper: person, mark: landmark}
        truth: The tree's spirit was not asked to leave, and is still inside. She roots the hull again every night. She would move to a sapling at <mark>, if carried there in a bowl of shavings. <keeper>, the owner, has lain in the hull and heard eight hundred years of rain, and can no longer bring <keeper.him>self to cut the roots.
        secret: Left in and spoken to kindly, she would drive the canoe upstream without paddlers.
  - name: Dry terraces
    tone: plain
    climates: [tropical]
    where: [hills, farmland, wooded-hills]
    never: [islet]
    seen: Flooded rice terraces step down a slope like broken mirrors. The top three are green, the rest are cracked mud. A priest sits on the sluice.
    twists:
      - cast: {keeper: person, town: settlement}
        truth: The priest, <keeper>, dries the lower fields on purpose, to starve a grub that would take everything. The lower farmers think it spite, and are gathering hoes to break the sluice and the priest with it. Five hundred ducks from <town> would solve it for both.
        says: The water priest <here.way> has taken against everybody downhill.
        fact: False. <keeper> is starving out a pest.
      - tone: wondrous
        cast: {keeper: person, beast: creature naga}
        truth: The spring belongs to <beast>, whose coils shaped these terraces, and who has had the first bowl of every harvest since. The priest, <keeper>, gave it this year to a starving beggar. <keeper.he> is too old to swim down to her hall and say so. She would accept the truth, and gives the messenger a scale that lets them breathe water for an hour.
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
      - tone: grim
        cast: {local: resident, beast: creature curupira}
        truth: <keeper.first> shot ninety birds for hats, and <beast> has sentenced <keeper.him> to replace them. Every path leads back here. Returning the skins would end it; they are with <local> of <local.home>. <keeper.first> has begun to pick at the ground for grubs, and weeps when <keeper.he> notices.
        secret: The feathers are rooted in the skin. In a month there will be nobody to rescue.
  - name: Emptied village
    tone: plain
    climates: [tropical]
    where: [jungle, savanna, farmland]
    never: [islet]
    seen: Fifty villagers are camped on a bare rock with their hens and bedding. Their huts stand a mile off, with every door tied open.
    twists:
      - tone: grim
        cast: {beast: creature ant-column}
        truth: They move out each year for <beast>, which cleans the thatch of vermin. This time each of two brothers thought that the other had carried their mother. She is in her hammock, and the ants are on both its ropes. The brothers have gone in twice, and one is blind. Ants will not cross hot ash or lamp oil.
        says: The village <here.way> gets up and leaves once a year, to let the ants through. They take even the bones.
        fact: True. This year someone was left behind.
      - tone: wondrous
        cast: {keeper: person she, treasure: valuable}
        truth: For three nights a year the village is lent to its dead, who come in from the forest with lamps, young again, and cook. <keeper>'s small son crept back to see his father, and at the third dawn, tomorrow, will leave with them. The living may enter if they neither speak nor eat; at the sight of the feast each must <save int> or sit down until pulled away. She cannot go herself, for she knows that she would sit. The father sends <treasure> out with the boy.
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
      - cast: {keeper: person, mark: landmark}
        truth: The growers whose trees were felled have trained the pigeons, and have a secret grove near <mark>. The clerk, <keeper>, has nearly traced it. They would name the grove after anyone who got <keeper.him> misled, married or transferred.
        secret: The net has a hole, neatly hemmed. The clerk knows already, and wants only to be asked in.
  - name: Plastering day
    tone: plain
    climates: [tropical]
    where: [savanna, grassland]
    never: [islet]
    seen: A mud palace bristles with wooden pegs, and has slumped with the rains. One person on a ladder is patching it by the handful.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: It must be replastered before the rains, by subjects, and <keeper>, its monarch, has none left. They have moved to <town>. Thirty people for one day would save it. <keeper.he> can pay only in titles, which are still honoured there at weddings.
        says: There's a great monarch <here.way>, with a palace and a thousand subjects.
        fact: Out of date. They could not stand the plastering, and <keeper> now does it alone.
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: It has been replastered every year for two thousand years, and each coat was mixed with gold dust and signed with the builders' palms. At sunset the whole wall burns. <keeper>, the caretaker, knows, and has told nobody, for love of the building. Washing the walls down would yield <coins 380> in a month. A buyer from <town> has started asking about the mud.
        secret: The puddles at its foot glitter. Panning those alone yields <coins 40> after each storm.
      - tone: grim
        cast: {keeper: person, town: settlement, foes: group gnoll}
        truth: The walls keep out <foes>, who test them nightly with wet paws. Nine children and <keeper> are inside, and the first storm will open a breach. It needs three days' plastering, or a night march to <town> with two who must be carried. The last grown-ups left a bronze head worth <coins 130>, and did not get far.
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
        truth: The eggs hatch at the next full moon, and <foes> are gathering at the tideline. <keeper.first> was once carried ashore by a turtle, and is paying it back. After a night's guard, the mother of them all rises offshore, as big as an island, to count. She will come once to any of the guards who is drowning.
        says: There's treasure buried on the beach <here.way>. Somebody's marked it all with flags.
        fact: The flags mark turtle eggs. <keeper> owes a turtle a life.
      - tone: wry
        cast: {town: settlement}
        truth: Only half the flags mark eggs. The rest mark kegs, landed by night for <town.inn> in <town>, and no customs officer will dig up a sacred turtle. A storm has mixed up the flags. <keeper.first> offers <coins 5> a keg for careful probing; there are twenty.
