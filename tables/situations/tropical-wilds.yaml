situations:
  - name: Strangled king
    tone: plain
    climates: [tropical]
    where: [jungle]
    seen: A strangler fig has grown in the exact shape of a seated man, thirty feet high. The statue inside has crumbled away.
    twists:
      - tone: wondrous
        cast: {town: settlement, ruin: dungeon}
        truth: The statue was of a king who gave judgement, and the fig now judges in his place. Disputants sit beneath it, and fruit falls in the lap of the one who is right. It wants its crown, a bronze hoop now used as a well rim in <town>. In return it gives six figs that each feed a person for a week, and points the way to <ruin>.
        says: There's a stone king <here.way> who judges truly.
        fact: The stone is long gone. The tree that grew over it still judges.
        outcomes:
          - {when: The crown is brought back, now: 'The fig king wears a bronze hoop, and is growing round it. People walk for days to be judged here, and it hears the party first. The people of <town> now bring it all their disputes.'}
      - tone: grim
        cast: {foes: group giant-bat}
        truth: The fig is hollow, and can be climbed from inside, past <foes>. The statue's eyes are still lodged in the roots, two moonstones worth <coins 110> each. When one is pulled, the fig clenches; <save dex> or be held until cut out, which takes an hour.
        secret: A skeleton hangs by the left eye, one arm cut half through with a flint. Fire at the trunk loosens its grip.
        outcomes:
          - {when: The eyes are taken, now: 'The fig king is blind, and has drawn its roots tight, so that it now sits hunched with its face in its hands. Nothing wider than <foes.a> can get inside.'}
          - {when: The fig is set alight, now: 'A charred lattice in the shape of a man stands thirty feet high, and drops bones in a wind. At dusk <foes> circle it, and fall on anyone who carries a flame.'}
  - name: Green well
    tone: plain
    climates: [tropical]
    where: [jungle]
    seen: A round shaft drops sixty feet to green water. A stone platform juts over it. Far down, clothes are spread on a ledge.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement, treasure: valuable}
        truth: People thrown in to bring rain have been swimming to a side cave for generations, and now number thirty. They live on the offerings. <keeper> wants a rope for a sick child, and a healer from <town>, without the worshippers finding out. The fee is <treasure>.
        says: Nobody thrown in the well <here.way> has ever floated up. The god keeps them all.
        fact: Half true. They are alive, in a cave.
        outcomes:
          - {when: The child is helped in secret, now: 'Offerings still go down the well. <keeper> keeps a rope hidden for the party, who may lie up in the cave as long as they like, and have second pick of whatever falls.'}
          - {when: The worshippers find out, now: 'Thirty sacrifices have climbed out and want their houses back. <keeper> speaks for them in <town>. It has rained exactly as much as before, which nobody likes to mention.', news: Everyone who was ever thrown down the rain well has come home.}
      - tone: grim
        cast: {local: resident, beast: creature crocodile}
        truth: The clothes are a diver's, left a month ago. Gold frogs worth <coins 340> lie under ten feet of water. Each dive brings up a tenth of them, and on a 2 in 6 the splash draws <beast>, white and blind. <local> of <local.home> sent the diver down to clear a debt, and is looking for another.
        outcomes:
          - {when: The gold is brought up, now: 'The floor of the well is bare limestone, with one diver''s bones on it. <local> of <local.home> claims the gold frogs, and has had the party''s names put to the dead diver''s debt.'}
          - {when: The lender is made to stop sending divers, now: 'The clothes have been taken home to a widow. <local> has lost face in <local.home>, and blames the party. Whatever gold is left still shows through the green water.'}
  - name: Parrot tongue
    tone: plain
    climates: [tropical]
    where: [jungle, woods]
    seen: Grey parrots fill the trees over some mossy house platforms. They are talking together, in no living language, in the voices of men, women and children.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement, age: age}
        truth: They are the last speakers of the tongue of <age>, and hand down its lullabies and its prayers for rain from nest to nest. <keeper> has listened for twenty years, but a trapper has sold the eldest bird to <town.inn> in <town>, and the flock is forgetting. If it is returned, <keeper.he> will read any one inscription, or teach the word that opens one door built by that people.
        secret: One parrot only ever counts paces. Followed from the largest platform, they lead to a jar holding <coins 110>.
        says: Ghosts talk in the trees <here.way>, all day long.
        fact: They are parrots, speaking the language of <age>.
        outcomes:
          - {when: The eldest parrot is returned, now: 'At dusk the eldest bird leads the flock through the lullabies of <age>, and the young ones have the endings again. <keeper> has a hut below, and reads what the party bring.'}
          - {when: The eldest parrot stays in its cage, now: 'The flock is down to a greeting and half a prayer. <keeper> has moved to <town>, and sits all day by a cage at <town.inn>, writing down the last of a language.'}
      - tone: grim
        cast: {treasure: valuable}
        truth: The parrots repeat the evening on which raiders destroyed this village, ending in screams. Just before that, one voice tells a child where to hide. The bird that says it flies to the place each time. There stands a jar holding the child's bones and <treasure>. Burying the bones ends the screams.
        outcomes:
          - {when: The child is buried, now: 'The parrots have dropped the screams. They begin the village''s last day at morning now, with the pounding of grain, and fall silent at noon. They call a warning when anything nears the platforms.'}
          - {when: 'The jar is robbed, and the bones left', now: 'The parrots give the village''s last evening, and then go on, in the party''s voices, with what was said over the jar. Some have flown off to say it elsewhere.'}
      - tone: wry
        cast: {talkers: lair talks}
        truth: They have picked up some newer phrases, from roosting near <talkers>. For a day's fruit they perform them all, giving the names, grudges and sentry calls there. They will afterwards repeat the party's plans to the same audience.
        outcomes:
          - {when: The parrots are paid to perform, now: 'The parrots now do the party as well, unkindly, and give the piece nightly to <talkers>. Anything said loudly under these trees will be known there by morning, true or not.'}
  - name: Silk ants
    tone: plain
    climates: [tropical]
    where: [jungle]
    seen: A column of ants carries scraps of coloured silk into a mound, instead of leaves. Each scrap has part of a picture on it.
    twists:
      - tone: wondrous
        cast: {ruin: dungeon}
        truth: They are dismantling a painted map in a buried tomb, and lining their galleries with coasts that have since sunk. A day spent robbing the column and matching edges, with <check int>, recovers the way to <ruin> and a plan of three rooms. The last of it will be eaten <due>.
        says: The ants <here.way> are carrying off a picture, a bit at a time. I saw an eye go by.
        fact: True. It is a map.
        deadline: {days: 7, now: 'The ants are carrying leaves again. The fungus in their mound has come up blue and gold, in the shapes of coastlines, and nobody will ever know which.'}
        outcomes:
          - {when: The map is pieced together, now: 'The ants carry leaves again, round a flat stone stained with the colours of the map. Their old road still leads to a crack in the tomb''s roof. One scrap, missed, shows a door in <ruin>.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: The silk is the tent and hammock of <keeper>, an envoy, who lies a furlong off with a broken leg. The ants have begun on the bandages, and will be through the last of the cloth <due>. The envoy carries the terms of a peace for <town>, and promises <coins 100> to be carried there. Bearers take <damage 1d4> in bites.
        secret: The envoy's two porters are in the mound already. <keeper.first> cut their hammock ropes as they slept, to give the ants other food.
        deadline: {days: 2, now: 'A clean skeleton with a splinted leg lies near the ant mound, wearing the ring of <keeper>. Scraps of a treaty go by in the column, a word at a time.', news: 'The envoy whom <town> was expecting has not come, and people there are laying in stores.', effects: {kill: <keeper>}}
        outcomes:
          - {when: The envoy is carried to safety, now: 'The ants are back to leaves. <keeper> limps about <town>, honoured for the peace, and grants the party what they ask, for fear that they will tell how the porters died.', news: 'An envoy has reached <town> on a litter, with terms of peace.'}
          - {when: 'The terms are taken, and the envoy left', now: 'Three sets of bones lie in the ant mound. <town> has its peace, and the family of <keeper> are asking how the party came by the papers.', effects: {kill: <keeper>}}
  - name: Corpse lily
    tone: plain
    climates: [tropical]
    where: [jungle, swamp]
    seen: A mottled bud as big as a hay cart squats among the roots. Several people sit round it at a distance, with cloths tied over their faces.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement, foes: group ghoul}
        truth: It opens once in thirty years, and will do so <due>, when its smell will fetch <foes> from miles around. <keeper> wants the pollen, worth <coins 160> to perfumers in <town>, and offers half to guards who will stand all night in the stink.
        says: Something huge has died <here.way>. People are going out to smell it.
        fact: It is a flower, and ghouls are going too.
        deadline: {days: 5, now: 'The flower has collapsed into a heap like wet liver. Round it sit <foes>, bitterly disappointed, with the nose cloths of <keeper> and friends tucked in as napkins.', effects: {kill: <keeper>}}
        outcomes:
          - {when: The pollen is gathered, now: 'The flower has slumped, not to rise for thirty years. <keeper> is the toast of the perfumers of <town>, from across the street. Ghouls greet the party with a warm, puzzled interest.'}
          - {when: The bud is cut before it opens, now: 'The bud lies in slices, smelling of nothing much. <keeper> has found another, the size of a fist, and has sat down beside it. The party are not to come within a mile.'}
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The bud smells, to each person, of how they will die. Whoever sniffs names one peril, such as fire or drowning, and has <term advantage> the next time that they face it. <keeper> smelt only <keeper.his> own kitchen in <town>, and has not dared go home. <keeper.he> asks the party to search the house, whose hearth leaks deadly fumes.
        outcomes:
          - {when: The hearth is mended, now: 'The flower stands open, and still gives each comer the smell of their death. <keeper> came back once, smelt apple blossom and old age, and keeps a bed for the party in <town>.'}
          - {when: 'The frightened one is sent home, and the hearth left', now: 'The flower stands open, and still gives each comer the smell of their death. A cloth on a stick marks where <keeper> used to sit, who went home to <town> and lit the fire.', effects: {kill: <keeper>}}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: It grows from a grave, and when it opens, <due>, the dead will speak through it for one night. <keeper> has waited twelve years to ask a murdered sister for her killer's name. The killer, from <town>, sits beside <keeper.him> with a billhook, has been <keeper.his> dearest friend all that time, and means to stop the flower speaking. <keeper.first> asks the party to stay and bear witness.
        deadline: {days: 2, now: 'The flower has been hacked to pulp, and the grave under it widened for <keeper>. In <town> a dear friend wears mourning, and is much pitied. A second bud is coming.', effects: {kill: <keeper>}}
        outcomes:
          - {when: 'The sister is heard, and the killer stopped', now: 'The flower has rotted back into the grave. <keeper> lives alone in <town>, has thrown out twelve years of gifts, and trusts nobody but the party.'}
          - {when: The flower is kept from speaking, now: 'The bud lies cut, and never opened. <keeper> has gone home to <town> on a friend''s arm, cursing the party. The friend has learned their names, and where they sleep.'}
  - name: Hooked bough
    tone: grim
    climates: [tropical]
    where: [jungle, wooded-hills]
    never: [islet]
    seen: A good, wide path runs under one huge bough. Hats lie all over the ground there. A narrow, muddy path goes round.
    twists:
      - cast: {town: settlement, beast: creature asanbosam}
        truth: On the bough sits <beast>, which silently hooks up the last of any file of walkers. The purses of its victims, <coins 210>, hang in a fork fifty feet up. A woman from <town> comes every month to sit by her son's hat. It never takes from people walking abreast.
        says: The good path <here.way> is quite safe. Six of us took it, and only the boy at the back wandered off.
        fact: He was taken. Something sits above that path.
        outcomes:
          - {when: The thing on the bough is killed, now: 'The wide path is in use again, and the hats have been hung in a row for claiming. A woman in <town> has her son''s, and keeps a meal hot for the party.'}
          - {when: Travellers are taught to go abreast, now: 'People pass under the bough arm in arm, and lone walkers wait for company. Overhead <beast> has grown thin, and has begun to try the muddy path.'}
      - cast: {keeper: person, town: settlement}
        truth: A monster with iron hooks once hunted from the bough. <keeper> lost a leg to it, and since it died has sat there with its hooks, killing travellers as it did. Three from <town> have died so. Their purses, with <coins 90>, hang unopened in the fork. The hooks do <damage 1d6>, and lift a victim ten feet.
        secret: A peg leg has left a line of holes at the foot of the trunk. The hooks make grapnels that never slip.
        outcomes:
          - {when: The robber is brought to justice, now: 'The bough is empty but for a peg leg, nailed there by the people of <town>, who hanged <keeper>. Travellers still take the muddy path, and will not look up.', effects: {kill: <keeper>}}
          - {when: The robber is talked down, now: '<keeper> sleeps at the foot of the tree, and carries hats back to <town> one at a time. At night <keeper.he> ties <keeper.his> own wrists, and asks travellers to check the knot.'}
  - name: Rain door
    tone: plain
    climates: [tropical]
    where: [jungle, hills, wooded-hills]
    seen: A carved doorway stands in a cliff behind a curtain of rain. The rain is ten feet wide, and falls from a clear sky.
    twists:
      - tone: wondrous
        cast: {age: age}
        truth: The rain falls from a small cloud, hidden on the cliff top. It was chained there by <age> to guard the door, and has watched other clouds go by to the sea for a thousand years. Freeing it takes <thief locks>, at the top of a wet cliff. It follows its rescuer for a month, raining when asked, and then rises and is lost among the rest.
        secret: The threshold is worn through by the drip. In the hole lies the key to the chain.
        says: A god weeps over a doorway <here.way>, for the sins of those inside.
        fact: It is a cloud, and it is chained there.
        outcomes:
          - {when: The cloud is freed, now: 'The doorway is dry, and the ferns round it are dying. A chain hangs down the cliff. Behind the door is an empty dome of <age>, painted with every kind of cloud, where a company could shelter.'}
      - tone: wry
        cast: {keeper: person, foes: group dart-frog}
        truth: Only the dry may enter; the door shuts against anyone with a drop on them. Inside is a shrine with <coins 260> in jade, and <foes> live on the lintel. <keeper> has tried nine umbrellas, and will go halves with a better idea.
        secret: The carvings show priests arriving inside large jars. One such jar lies whole in the ferns.
        outcomes:
          - {when: Someone gets in dry, now: 'The shrine behind the rain is bare, and perfectly dry. <keeper> lives in it, arriving and leaving by jar, and will store anything that the party want kept from damp or from people.'}
          - {when: The door is attacked, now: 'The door has sulked itself shut for good, and the rain is now thirty feet wide. <keeper> and <foes> sit in it together. <keeper.he> is thinking about a tunnel.'}
  - name: Elephant graves
    tone: plain
    climates: [tropical]
    where: [savanna]
    never: [islet]
    seen: Elephant skulls lie in a ring on trampled ground, all tuskless. The earth around them is marked by trunks, stroking.
    twists:
      - tone: grim
        cast: {town: settlement}
        truth: The herd comes here to mourn, and has found its dead robbed of their tusks. It has begun flattening one farm for every missing tusk, at night, with the sleepers inside. Six pairs are in a dealer's shed in <town>. He wants <price 600>, and the farmers, who have nothing, are digging pits.
        says: The elephants <here.way> are killing us in our beds, and we never touched their dead.
        fact: True. They want the tusks back.
        outcomes:
          - {when: The tusks are brought back, now: 'Six skulls have their tusks again, and the earth round them is polished by trunks. The farms are left alone. The herd stands aside for the party, but the dealer in <town> is their enemy.'}
          - {when: The herd is destroyed, now: 'The ring of skulls is three deep, and the dealer from <town> has built a second shed. One young bull got away. He is growing, and has the party''s scent.'}
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The elephants draw the tusks themselves, and carry them to a cave where they have stood the ivory of all their mothers, like a white forest. <keeper>, whom they raised, knows where, and is about to show a new friend from <town>, who means to rob it. As much as one person can carry would fetch <coins 500>. The herd kills anyone who smells of it.
        secret: The friend's pack is oddly long. It holds a saw, and a buyer's letter.
        outcomes:
          - {when: The false friend is stopped, now: 'The white forest stands unseen. <keeper> has gone back to the herd for good, but will come to the ring of skulls if the party call, and bring elephants.'}
          - {when: The cave is robbed, now: 'The ring of skulls has been scattered, and the herd has driven <keeper> out. It stands each dusk on the skyline nearest <town>, trunks lifted, trying the wind for ivory.', news: 'Elephants are stopping travellers near <town>, and smelling them.'}
  - name: Great crossing
    tone: plain
    climates: [tropical]
    where: [savanna, grassland]
    needs: [river]
    never: [islet]
    seen: Both banks of <river> are worn into chutes by hooves. Fifty thousand antelope stand on one side, eating the land bare, and will not go in.
    twists:
      - tone: wondrous
        cast: {town: settlement}
        truth: They cross when one goes first, and the old cow who always did is in a pen at <town>. Behind them the herds are still arriving, horizon to horizon, and the rains, which follow them, are waiting too. Anyone wearing an antelope hide could lead them, but must <save dex> or take <damage 2d6> in the rush. Grass springs in that person's footprints for a year.
        says: The river's poisoned <here.way>. The great herd won't set foot in it.
        fact: The water is sweet. The herd has lost its leader.
        outcomes:
          - {when: The old cow is freed, now: 'The herds have crossed <river>, and the rain has gone over after them. Both banks are green. Each year the old cow will wait at the ford, to let the party cross in her lee.'}
          - {when: Someone leads the herd over, now: 'The herds are gone, with the rain behind them. One line of footprints, thick with grass, climbs out of <river>. Stray antelope gather to the one who made them, and wait to be led.'}
      - tone: grim
        cast: {keeper: person, foes: group crocodile}
        truth: The ford holds <foes>, who by old treaty take only one antelope in a thousand. <keeper> has staked the far bank so that no antelope can climb out, and skins the drowned downstream. The rest have seen it, and are starving where they stand, calves first. Pulling the stakes means an hour in the water. On one stake hangs a horn which, blown, stampedes any herd in earshot, once.
        outcomes:
          - {when: The stakes are pulled, now: 'The herd has crossed, leaving its calves'' bones along the bank. In the ford <foes> take their one in a thousand. <keeper> is cutting new stakes, and asking who pulled the old.'}
          - {when: The hide taker is given to the river, now: 'The stakes have rotted out of the ford, and the antelope that lived have crossed. The hides of <keeper> stiffen on their frames. Here <foes> count the party among those under treaty.', effects: {kill: <keeper>}}
  - name: Lightning nest
    tone: plain
    climates: [tropical]
    where: [savanna]
    seen: A flat-topped tree has been struck so often that it is charcoal. In its fork lies a nest of fused sand and spearheads.
    twists:
      - tone: wondrous
        truth: The storm bird's egg is in it, and hums. It is the size of a head, and full of moving light. Anyone wearing metal within twenty feet must <save dex> or take <damage 2d6> from lightning. Wherever the egg is kept, it thunders daily until it hatches, <due>, in a blast that burns everything within twenty yards. A <term magician> would pay <coins 300> for it.
        says: The tree <here.way> is cursed. Heaven strikes it every storm.
        fact: The lightning is nesting there.
        deadline: {days: 30, now: 'The charcoal tree has burst to the root, and the ground is glass for twenty yards. Pieces of shell lie about, still humming. One small thunderhead is learning to fly over the plain.', news: Lightning has been seen going up from the ground into a clear sky.}
        outcomes:
          - {when: The egg is taken, now: 'The nest of spearheads is empty. A storm quarters the plain every afternoon, low down, striking at any roof or pack that could hide a thing the size of a head.'}
      - tone: wondrous
        cast: {keeper: person}
        truth: The storm bird's chick has fallen from the nest, and sits crackling in the grass, the size of a goose. No rain will come while its mother searches, and her shadow crosses the plain daily, a mile from tip to tip. <keeper> has it under a basket, and has come to love it. Whoever climbs up and puts it back will never be struck by lightning.
        secret: It eats iron. Fed a sword, it coughs up a pellet that strikes once for <damage 3d6> when thrown.
        outcomes:
          - {when: The chick is put back, now: 'Rain walks over the plain again, and the nest flickers at night. <keeper> sits out every storm beneath it, untouched, and can tell the party the weather three days ahead.'}
          - {when: The chick is kept, now: 'The plain is dust. <keeper> hides in a dry well with a bird as big as a calf, and begs iron to feed it. The great shadow passes over twice a day now.', news: 'No rain has fallen on the plain, though it thunders all the time.'}
      - cast: {keeper: person, den: lair}
        truth: <keeper> has stolen the spears of some herders to line the nest, which draws the lightning away from their tents. The herders, now unarmed, are expecting trouble from <den>. They mean to take their spears back, and hang the thief. Twelve spears from anywhere else would save everybody.
        outcomes:
          - {when: Other spears are found for the nest, now: 'The nest bristles, and takes every stroke for miles. The herders have their spears, and have made <keeper> its warden. They will lend the party six men against <den.who>.'}
          - {when: The herders get their own spears back, now: 'The nest is stripped, and <keeper> hangs under it. The herders are armed against <den.who>, but have lost nine cows and a boy to lightning since.', effects: {kill: <keeper>}}
  - name: Night smithy
    tone: plain
    climates: [tropical]
    where: [savanna]
    seen: A ring of rocks is white with chewed bone. In the middle stands a smith's anvil, with a set of clothes folded on it.
    twists:
      - tone: wry
        cast: {keeper: person, town: settlement, foes: group wild-dog}
        truth: The smith, <keeper>, runs as a hyena by night, and cannot change back unless the clothes are where they were left. A child from <town> took the belt, and is wearing it there. The hyena scratches an offer of a fine spear in the dust. Meanwhile <foes> harry it.
        says: A hyena's eaten the smith, <here.way>. It's picked up his way of tutting at a badly shod horse.
        fact: It is the smith, <keeper>.
        outcomes:
          - {when: The belt is brought back, now: '<keeper> is at the anvil again, on two legs, and mends the party''s gear for the bones from their dinner. The clothes are now kept in a box with a hyena-proof catch, which was a mistake.'}
          - {when: The hyena is left as it is, now: '<keeper> has taken on an apprentice from <town>, and instructs by biting. The work is as good as ever. Customers pay in goats, and are asked to ignore the laughing.'}
      - tone: grim
        cast: {local: resident, foes: group gnoll}
        truth: Anyone may leave a broken weapon here with a goat, and find it mended by dawn. The work is done by <foes>, with iron from the gear of those who stayed to watch. Lately they have left the goats untouched, and scratched a human figure on the anvil, to show the price that they now want. An apprentice of <local> of <local.home> came here a month ago, and has not returned.
        secret: The clothes are the apprentice's. He is alive, chained to their bellows in a cave close by.
        outcomes:
          - {when: The apprentice is freed, now: 'The anvil is overturned. The apprentice is back with <local> in <local.home>, half deaf, and knows a way of tempering iron that no human smith does. By night <foes> hunt for another pair of hands.'}
          - {when: The smiths are given what they ask, now: 'Any weapon left on the anvil is mended by dawn, and the party''s are made better than new. Two pairs of bellows can be heard under the rocks, and <foes> have scratched another figure.'}
  - name: Last waterhole
    tone: plain
    climates: [tropical]
    where: [savanna]
    never: [islet, river, shore]
    seen: A pool has shrunk to a few yards of mud. Lions, zebra and baboons lie round it together, and go down to drink one at a time.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The beasts keep a truce in drought. It was made before there were people, and holds while nobody spills blood here. A traveller who waits in turn may sleep among the lions. <keeper>, a hide hunter from <town>, is digging a shooting pit. If the truce breaks, the beasts will go to the village wells. Whoever stops the shot, without drawing a drop, will be led to water by some beast whenever they are dying of thirst.
        says: No beast kills at the water <here.way>. You can drink there beside a lion.
        fact: True. A truce holds there in the dry months.
        outcomes:
          - {when: The shot is stopped without blood, now: 'The truce holds, and the pit dug by <keeper> has filled with a second pool. When the party come, the lions rise and let them drink.'}
          - {when: Blood is spilt at the pool, now: 'The pool is a ring of picked bones, and nothing dares drink. Lions lie up by the wells of <town>, where water is now drawn at noon, behind spears.', news: 'The beasts have broken their truce, and come to the wells of <town>.'}
      - tone: wry
        cast: {treasure: valuable, beast: creature hippopotamus}
        truth: The spring is blocked by <beast>, which has sat on it to keep cool. Shifting it refills the pool in a day. The baboons, who rob travellers, will pay with <treasure>. It would get up to chase anyone standing between it and the mud's deep end.
        outcomes:
          - {when: The hippopotamus is shifted, now: 'The pool is brimming, and everyone has gone back to eating everyone else. The baboons rob the party last, and gently. In the deep end <beast> is thinking about sitting down.'}
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: Among the beasts, which keep a truce at the water, is a child, <keeper>, lost two dry seasons ago and now living with sixty baboons. The parents have come from <town> with a net. The child does not know them, and will not live through another dry season here. Seizing <keeper.him> here would break the truce, and elsewhere the troop would fight. Coaxing takes three days and <check cha>.
        outcomes:
          - {when: The child is coaxed home, now: '<keeper> sleeps on a roof in <town>, has six words, and knows where water lies under any dry ground. Baboons sit on the wall at dusk. The parents refuse the party nothing.'}
          - {when: The child is netted at the pool, now: 'The truce is over, and the mud is full of bones. <keeper> is kept on a rope in <town>, alive. The troop stones every traveller on this plain.'}
          - {when: The child is left with the troop, now: 'The parents have built a hut by the waterhole, and carry water to it all day from <town>. <keeper> takes food from their hands now, but will come no nearer.'}
  - name: Firefly tree
    tone: plain
    climates: [tropical]
    where: [mangrove, swamp]
    seen: Every leaf of one tree carries a firefly, and at night they all flash together. Boatmen have cut a mooring post beside it.
    twists:
      - tone: grim
        cast: {keeper: person, town: settlement}
        truth: Boats steer by the tree at night. <keeper> has been moving the insects, a jar at a time, to a tree beside a tide race, and stripping the boats and bodies that wash up. Seven from <town> have drowned. Their goods, worth <coins 150>, are under <keeper.his> floor.
        says: The lamp tree <here.way> isn't where it used to be. Two boats have been lost steering by it.
        fact: Half true. <keeper> is moving the fireflies.
        outcomes:
          - {when: The wrecker is stopped, now: 'The fireflies are back by the mooring post, where the boatmen of <town> tied <keeper> at low water. They carry the party free, and can lose any pursuer in the tide race.', effects: {kill: <keeper>}}
          - {when: 'The boatmen are warned, and the wrecker gets away', now: 'Two trees flash in the swamp, and no boat from <town> will move after dark. <keeper> has gone up the coast with a basket of jars.'}
      - tone: grim
        cast: {beast: creature adze}
        truth: One flashes red, and out of time. It is <beast>, hiding in the crowd, and it visits some stilt houses near by every night. It drinks the sleepers' blood, and leaves them so envious of each other that knives are out. Their headwoman's baby is dying of it. A jar baited with palm oil and blood will catch it.
        outcomes:
          - {when: The red firefly is caught, now: 'The tree flashes all one colour. The headwoman''s baby is fat, and the neighbours are ashamed. Under her floor a sealed jar taps all night, and she would be glad to have it taken away.'}
          - {when: The tree is burned, now: 'The tree is a black stump, and boats go aground for want of it. The stilt houses are empty but one, where <beast> has moved into the lamp.'}
      - tone: wondrous
        cast: {local: resident}
        truth: They are the souls of the drowned, one each, and all beat with one slow pulse. For a quiet watcher they draw together into faces. One asks that <local> of <local.home> be told to stop waiting, and to look under the hearth. There is <coins 120> there, and the messenger is meant to have a quarter.
        outcomes:
          - {when: The message is carried, now: 'One firefly is gone from the tree, and <local> of <local.home> no longer sets a lamp in the window. When the party moor here the other faces gather, each with one thing to be said.'}
          - {when: 'The money is taken, and nothing said', now: '<local> of <local.home> is still waiting. The tree goes dark as the party''s boat comes near, and one firefly follows them over any water, showing where they are.'}
  - name: Tide temple
    tone: plain
    climates: [tropical]
    where: [mangrove]
    needs: [coast]
    seen: Stone steps go down among the roots to a door that shows only at the lowest tide. Oysters have been chipped from its hinges.
    twists:
      - tone: wondrous
        cast: {age: age}
        truth: The door is clear for half an hour a day. Inside sits a shining statue of <age>, on which the sea has grown pearls worth <coins 280>. Each ten minutes' work frees a quarter. After the half hour the tide holds the door shut, and floods the room until the next day.
        secret: Scratches on the ceiling lead to an air pocket, big enough for two.
        says: There's a pearl god <here.way>, and the door stands open all through the ebb.
        fact: It is clear for only half an hour, and then holds whoever is inside.
        outcomes:
          - {when: The pearls are taken, now: 'Behind the tide door the statue of <age> sits in the dark, and its bare face can be seen for the first time. One seed pearl has started in the corner of an eye.'}
      - tone: wry
        cast: {town: settlement, treasure: valuable, foes: group mudskipper}
        truth: It is the chapel of <foes>, whose idol is a ship's figurehead. She is rotting, and they think it is their fault. They offer <treasure> for a new one from a carver in <town>, with the same squint.
        outcomes:
          - {when: A new figurehead is brought, now: 'The new idol squints down the steps, adored by <foes>, who will guide the party through any mud. The old one is kept in the back, and consulted on serious matters.'}
          - {when: They are told that wood just rots, now: 'The chapel is empty, and the figurehead has oysters. Outside <foes> lie about on the mud, believing in nothing, and have taken up piracy.'}
  - name: Drifting island
    tone: plain
    climates: [tropical]
    where: [swamp, marsh]
    seen: An acre of matted papyrus, with a hut and three goats on it, is moored to a dead tree by a fraying rope.
    twists:
      - tone: grim
        cast: {keeper: person she, mark: landmark}
        truth: <keeper> has kept a husband here, afloat, since he died and went on walking. He tends the goats, and has done no harm until now. The rope will part <due>. She cannot pole him ashore alone, and he has begun to pen her in with the goats. Led to <mark>, where they met, he would lie down.
        says: There's a herdsman on the floating farm <here.way> who's not sat down in two years.
        fact: True. He is dead, and his wife cannot part with him.
        deadline: {days: 4, now: 'A rope end hangs from the dead tree. The island wanders the swamp, and on it a dead man tends three goats, with <keeper> tethered among them.', news: 'The floating farm has broken loose, and somebody on it was calling for a long time.'}
        outcomes:
          - {when: The husband is led to where they met, now: 'The island is made fast with new rope. <keeper> keeps the goats alone, visits a grave at <mark>, and will pole the party anywhere in these waters.'}
          - {when: The husband is destroyed, now: '<keeper> has cut the mooring and lives adrift, wearing a dead man''s coat. She poles away from the party, and tells other boats that they killed her husband.'}
      - tone: wry
        cast: {keeper: person, foes: group lizardfolk}
        truth: The island is a nest, and the warmth of its rotting is hatching sixty eggs. <keeper> towed it off in ignorance. Their parents, <foes>, lie round it with only their eyes showing, afraid to attack in case of breakage. Both sides want an interpreter.
        secret: The goats will not graze one corner. <keeper.first> has been eating omelettes.
        outcomes:
          - {when: The nest is towed back, now: 'The island is home, and has hatched. <keeper> is stuck there, since sixty hatchlings saw a goat first and will not be parted from it. Their parents, <foes>, give the party safe passage.'}
          - {when: It comes to a fight, now: 'The island has sunk at one corner, and <keeper> lives up the dead tree with a goat. The lizardfolk have counted the shells, and hold the party to owe them that many.'}
  - name: Leech doctor
    tone: plain
    climates: [tropical]
    where: [swamp, marsh]
    seen: A stone couch lies awash in black water, under a roof of orchids. Crutches hang from the branches all round.
    twists:
      - tone: grim
        cast: {keeper: person, town: settlement, beast: creature giant-leech}
        truth: An hour on the couch brings <beast>, very old and skilled, which draws any disease for <damage 1d6> in blood. It is now full of other people's plagues. <keeper> wants to sell it to an enemy of <town>; killing it in the water would also loose the plagues there. Landed and burnt, it harms nobody, and cures nobody again.
        says: There's a holy pool <here.way>. Lie down in it and shut your eyes. I went on a stretcher and walked home.
        fact: The cure is real. It is the work of a leech, now swollen with plagues.
        outcomes:
          - {when: The leech is landed and burnt, now: 'Nothing grows on a black patch beside the pool. The sick are still carried from <town> to the stone couch, and lie there all day, and their bearers ask who did this.'}
          - {when: 'The leech is sold, or killed in the water', now: 'The orchids have dropped, and dead fish ring the couch. Six old plagues are loose at once in <town>, and <keeper> has left the country.', news: Sicknesses that were cured years ago have all come back to <town>.}
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: The water takes an ailment and gives it to the next to lie there. <keeper> arrived with a stammer, got gout, and is waiting for someone with something better. <keeper.he> is very hospitable to anyone who looks only slightly ill, and has advertised in <town>.
        outcomes:
          - {when: Someone takes the gout, now: '<keeper> has gone home to <town> with somebody else''s complaint, skipping. The couch stands empty, with no notice on it, and holds whatever was left there last.'}
          - {when: The pool's working is made known, now: 'The couch is now an exchange. <keeper> keeps the list, foot on a stool, and matches a deaf ear with a snorer''s spouse. The party may jump the queue.'}
  - name: Vinegar jar
    tone: plain
    climates: [tropical]
    where: [swamp, jungle, farmland, marsh]
    seen: A stilt house is hedged with thorns, all pointing inwards. Under it stands a jar of vinegar as tall as a woman.
    twists:
      - tone: grim
        cast: {town: settlement, beast: creature penanggalan}
        truth: "The midwife who lives here is <beast> by night: her head flies off to prey on women in childbirth. She planted the thorns to keep it in. They have held for nine years, but goats are eating them. Her own daughter is near her time. She begs for an iron grille from <town>, or else to be killed, by filling her neck with broken glass while the head is out."
        says: The midwife <here.way> is too proud to come out at night. We lost a child by it.
        fact: She dares not. At night her head comes off, and hunts.
        outcomes:
          - {when: The grille is fitted, now: 'The stilt house is caged in iron, and something beats about in it all night. By day the midwife dandles a grandchild, and will physic the party for nothing.'}
          - {when: The midwife is destroyed, now: 'The jar is broken and the thorns are eaten down. The daughter lives here with a healthy child. She has begun to sleep badly, and to buy vinegar.'}
      - tone: wry
        cast: {keeper: person}
        truth: <keeper> pickles limes, and has been taken for a flying head on account of the smell. The neighbours planted the hedge, and mean to burn the house <due>. <keeper.he> offers <coins 45> to anyone who will sit up with them and watch <keeper.him> sleep.
        secret: The chief accuser always wears a scarf, and is a real flying head, who buys the spent vinegar.
        deadline: {days: 8, now: 'The stilt house is ash, and smells delicious. <keeper> lives in the jar. Something still visits the village by night, and a neighbour in a scarf has suggested the woman who makes chutney.'}
        outcomes:
          - {when: The neighbours watch the pickler sleep, now: 'The hedge is down. <keeper> is known to keep <keeper.his> head on, and to snore, and the party have limes for life. The neighbours are still losing blood, and are open to suggestions.'}
          - {when: The real flying head is unmasked, now: 'The thorns have been moved to another house, and scarves are out of fashion. <keeper> has lost a best customer, but sells a great deal of pickle to sightseers.'}
  - name: Sleeping python
    tone: plain
    climates: [tropical]
    where: [jungle, swamp, savanna]
    seen: A mossy log four feet thick lies across a gully, worn smooth by feet. Ferns grow along it. It is slightly warm.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: "The log is a python, which lay down here ninety years ago, and is a furlong from end to end. <keeper>, whose family has kept the crossing, has felt it stir: it will shed its skin and go <due>, leaving no way over. A rope bridge, with gear from <town>, would take three days to rig, in silence. The builders may cut cloaks from the cast skin, and no snake will strike their wearers."
        says: The log bridge <here.way> is rotten. I felt it move.
        fact: It is a sleeping python, and waking.
        deadline: {days: 14, now: 'The gully has no bridge, and costs half a day to go round. A trough four feet wide runs off through the trees. <keeper> has followed it, and has not come back.', news: 'The old log bridge was a great serpent, and it has woken and gone.'}
        outcomes:
          - {when: The rope bridge is rigged in time, now: 'A rope bridge crosses the gully, beside a furlong of empty skin that the sun shines through. <keeper> tends both, and knows where the python has lain down next.'}
          - {when: The python is woken early, now: 'The gully''s sides are thrashed down, and rags of skin hang in the treetops. The python roams <region> half shed and blind. <keeper> walks ahead of it, warning people off.'}
      - tone: wry
        cast: {local: person, home: settlement}
        truth: It swallowed a tax collector, mule and strongbox, and the corners show. <local> of <home> has bought the salvage rights, and offers a third of <coins 360>. Someone greased could crawl in on a rope. It wakes on a 1 in 6 each turn, and swallows.
        secret: The head is under a bush, with a ring of old garlands. Stroking its chin keeps it asleep.
        outcomes:
          - {when: The strongbox is got out, now: 'The log lies smooth again, and sighs. <local> of <home> has noticed a second lump further down, shaped rather like a coach, and is buying grease.'}
          - {when: The python wakes, now: 'The bridge has left, taking the rope. <local> of <home> follows it about the country with a deed of salvage, and will pay for news of where it has settled.'}
  - name: Falls spirit
    tone: plain
    climates: [tropical]
    where: [jungle, hills, wooded-hills, savanna]
    needs: [river]
    seen: A waterfall on <river> has a rainbow that stays after sunset. Pots of beer stand on the rocks, some of them smashed.
    twists:
      - tone: wondrous
        cast: {keeper: person, town: settlement}
        truth: The rainbow is a serpent, parted from her mate by a fish dam below. Each year she calls, and the flood drowns someone. The dam feeds fifty people. <keeper> would put a gate in it to let the mate through, given a carpenter from <town>. Whoever first opens that gate may ever after walk on this river as on a floor.
        says: The rainbow <here.way> drowns a man a year, for spite.
        fact: It is a serpent calling to her mate, and does not know that anyone drowns.
        outcomes:
          - {when: The gate is put in the dam, now: 'Two rainbows stand over the falls, day and night, and <river> keeps within its banks. <keeper> opens the gate each dusk. The beer pots are left for the party now.'}
          - {when: The dam is broken, now: 'Two rainbows twine above the falls, and nobody drowns. Below, fifty people have no fish. <keeper> is leading them to <town> to beg, and asks the party what they mean to do about it.'}
      - tone: wry
        cast: {keeper: person, town: settlement}
        truth: Whoever walks through it comes out with their colours changed, hair, skin and clothes, for a month. <keeper> charges fugitives <price 25>. One such, now green, is wanted in <town> for <coins 100>, and is waiting here until a less noticeable shade comes round.
        outcomes:
          - {when: The green fugitive is handed over, now: 'Trade at the falls has dropped off, and <keeper> is reduced to doing wool. The gaol at <town> has a prisoner who is fading to a shade that matches nobody''s description.'}
          - {when: The fugitive is left in peace, now: 'The fugitive has come out a quiet brown, and gone. <keeper> lets the party through the rainbow free, and tells them what colour anyone else went in and came out.'}
      - tone: grim
        cast: {keeper: person, treasure: valuable}
        truth: The spirit of the falls took <keeper>'s daughter for a wife, and the girl can be seen behind the water, combing her hair. She may come home for as long as someone sits in her place. <keeper.first> has sat three times, and each time has come out remembering less. <keeper.he> holds out <treasure> to any stranger who will take a month. The sitter must <save wis> or refuse to leave until dragged out.
        secret: She will not come back when the month is up, unless she is fetched.
        outcomes:
          - {when: 'Someone sits the month, and the girl is fetched back', now: 'The girl combs her hair behind the water again. <keeper> has had a month with her, remembers all of it, and shelters the party whenever they pass.'}
          - {when: The girl is got away for good, now: '<keeper> and a daughter live far from any stream. The rainbow has gone out. The falls are brown and roaring, and <river> rises against any boat that carries the party.'}
  - name: Overnight forest
    tone: plain
    climates: [tropical]
    where: [jungle]
    seen: A stockade, six huts and a half-ploughed field are laced through with bamboo fifty feet high. A cooking pot hangs from the top of one stem.
    twists:
      - tone: grim
        cast: {keeper: person, mark: landmark}
        truth: The settlers cut a sacred grove, and now the bamboo comes up a yard an hour wherever they sleep. <keeper> and nine others doze in turns on a flat rock. Planting a cutting of the grove at <mark>, with an apology, would end it. Two who slept on the ground hang dead on the stems, and the rock has begun to crack.
        says: Don't sleep on the ground <here.way>. The bamboo comes up through whatever is lying there.
        fact: True. The bamboo is hunting the settlers.
        outcomes:
          - {when: 'The cutting is planted, with an apology', now: 'The bamboo has flowered and died, and the settlers have brought down their two dead. <keeper> tends a young grove at <mark>, and the party may sleep safely in any hut here.'}
          - {when: The settlers are led away, now: 'The huts are lost in the thicket. <keeper> and the rest live on a raft, and never sleep ashore. A line of shoots marks each place where they rested on the way.'}
      - tone: wondrous
        cast: {keeper: person, town: settlement, age: age}
        truth: <keeper> stole one seed from a garden of <age>, and has four more. Each grows an acre of bamboo in a night, through wood or stone. They strain in their bag towards <town>, and <keeper.he> begs the party to take them or burn them before one gets loose.
        secret: The settlers' strongbox has gone up with the rest. It sways at thirty feet, holding <coins 140>.
        outcomes:
          - {when: The seeds are destroyed or sealed away, now: 'The thicket stands fifty feet high, and hums in the wind. <keeper> lives at its edge, cutting poles, and remembers the way to the garden of <age>, and what else grew there.'}
          - {when: The party take the seeds, now: '<keeper> sleeps soundly in the one hut left whole. Every stem in the thicket leans a little towards wherever the four seeds are, and anyone who wants them has only to look.'}
