regions:
  - name: the Hushes
    tone: plain
    where: [hills]
    climates: [temperate, cold]
    text: The lead miners here dig with water. They dam a hilltop for a month and let it all go at once, to tear off the turf and show the vein. Every slope is gashed with raw gullies, and the gullies are the only roads.
    custom: A red fleece on a pole means that a dam is full. A gong gives one minute's warning, and anyone still in the gully must <save dex> or take <damage 2d6>. Whoever first lays a hand on newly bared ore owns it.
    pieces:
      landmarks:
        - name: the Great Hush
          centrepiece: true
          text: A hill has been sawn in half by three hundred years of floods, loosed by miners to bare the ore. A lake waits at the top behind one oak gate. Along both lips of the gash stand iron stakes, where the runners rope themselves and wait.
          do: Race down behind the water, with <check dex>. Success claims a pocket of ore worth <coins 90>; failure meets the late stones, for <damage 1d6>.
        - name: the Bared Street
          text: One flood took away twenty feet of hillside and left a pavement, with kerbs and a drain. It runs straight into the wall of the gully. The miners eat their dinners on it.
          cast: {site: dungeon}
          do: The drain can be crawled. After most of a day it comes up inside <site>, and it fills whenever the dam is loosed.
        - name: the Long Flue
          text: A stone tunnel climbs a mile from the smelting hearth to a stump of chimney on the skyline. Nothing grows near the top but a small white flower, and the fumes have poisoned the sheep.
          do: An hour's scraping inside yields silver soot worth <coins 30>. The scraper must <save con> or have trembling hands for a week.
        - name: the Ladder of Niches
          text: Holes just big enough for one person are cut in the gully wall, every thirty paces, as refuges from the miners' floods. Each has an iron ring to hold. One has been widened, in a hurry, with a knife.
          do: A gong sounds while the party is here. Each niche holds one, and anyone left outside a minute later must <save dex> or take <damage 2d6>.
        - name: the Contour Leat
          text: A ditch a foot wide winds for seven miles round the hills, so nearly level that a straw takes all day to travel it. It fills the miners' dam, and a man walks it daily with a spade.
          do: Ten minutes' digging would breach it, wash out the path below, and stop the mine for a month.
        - name: the Buried Chapel
          text: Gravel from the workings has filled the valley to the eaves of its chapel. The congregation goes in by the belfry, and down a ladder. Inside, the windows are full of stones.
      situations:
        - name: The hand on the vein
          cast: {runner: person she, rival: resident}
          seen: A woman lies in a gully with one leg under a boulder and one palm flat against a glittering seam. Several people sit on the bank, watching.
          twists:
            - truth: <runner> has touched the best vein in years. It is hers if two strangers see her hand stay on it until dawn, which will cost her the leg. The watchers work for <rival> of <rival.home>, and are waiting for her to faint. Lifting the boulder takes <check str>, and rolls her off the ore.
              says: They've bared a seam <here.way> as wide as a door, and it's nobody's yet.
              fact: Half true. <runner> has a hand on it.
              outcomes:
                - when: The party witnesses her claim
                  now: <runner> directs twenty miners from a chair, with one leg. She has <coins 60> for the party. The men of <rival> mean to loose a dam on them when they next use the gully.
                  news: The great seam has gone to a lass who lay on it all night.
                - when: She is freed, and loses the vein
                  now: The seam is fenced, and <rival> grows rich. <runner> has both legs and washes ore for day wages. She knows a back way into the working.
        - name: The dam above the camp
          cast: {keeper: person he, town: settlement}
          seen: Water is lipping over a turf dam. Its keeper sits beside the gate with the mallet across his knees, looking down at some tents in the gully.
          twists:
            - truth: Eight families, turned out of <town>, have camped below with a man too sick to move. They take the flood warning for a trick to shift them. <keeper> has held the water for a week past safety, and it will burst <due>. A spillway could be dug in a day, but would empty on to his own house.
              says: The miners <here.way> mean to drown those poor folk in the gully.
              fact: Half true. The dam will, though its keeper is holding it.
              deadline: {days: 4, now: "The gully is scoured clean, with a tent pole jammed high in its wall. <keeper> walks the gravel below with a probe. He has found nineteen bodies, and asks for help with the rest.", news: A dam has burst on the people in the tents.}
              outcomes:
                - when: The camp is moved in time
                  now: The flood has bared good ore, and the eight families were nearest. They have huts on the bank now, and <keeper> is teaching them the trade.
                - when: The spillway is dug
                  now: A new ravine runs through the house of <keeper>. He lives among the tents, where he is held in honour, and no water has been loosed since.
      encounters:
        - who: knocker
          id: flooded-out
          number: 1d4
          doing: Flooded out of the rock, and climbing to break the miners' dam
          clues: ["Very small tools, washed out of a crevice", "Tapping, from inside a sluice post"]
        - who: kobold
          id: stealing-the-gong
          number: 1d6
          doing: Making off with the warning gong, wrapped in a red fleece
          clues: ["A pole with nothing on it, and a dam brim full", "A muffled boom, at each step of something's stride"]
        - who: skeleton
          id: washed-out-of-old-workings
          number: 1d4
          doing: Washed out of a forgotten working, and still swinging a pick of antler
          clues: ["A black hole in the gully wall, with rotten props", "Finger bones in the ore trough, grey with lead"]
      products:
        - name: hush lead
          text: Every roof and gutter in <town> is lead from <region>. A sheet big enough to wrap a helmet costs <price 5>, and no spell can find what is folded inside it.

  - name: the Whistling Combes
    tone: plain
    where: [wooded-hills, hills]
    climates: [temperate, tropical]
    text: The valleys are so steep that next-door neighbours live half a day apart, and so they talk by whistling. Bargains, courtships and quarrels cross the air from dawn to dusk. People have been friends for fifty years without seeing each other's faces.
    custom: News of the party runs a day ahead of it. A message can be whistled anywhere in the region within the hour, but everyone hears it. A week's practice and <check int> teach enough to follow what is being said.
    pieces:
      landmarks:
        - name: the Ear
          centrepiece: true
          text: Five valleys open towards one hollow in a cliff, smoothed by hand into the shape of a shell. A blind woman sits at the centre on a sheepskin. She can hear a gate shut six miles away.
          do: She will say where anyone in the region is, from the whistled talk that she overhears. Her price is one true secret, which she keeps.
        - name: the Blackbirds' Farm
          text: The house has been roofless for thirty years, but the birds round it have the family's whistled calls by heart. All day they summon the children in to supper.
          cast: {den: lair}
          do: One bird repeats the family's last call. Anyone local can translate it. It warns of <den>, and names the path by which they came.
        - name: the Basket Rope
          text: A greased cable sags across a gorge, between two kitchen doors. Cheeses, borrowed tools and the midwife go over in a basket. The river below looks like a dropped thread.
          do: The basket takes one at a time, and must be hauled by the far household. If the party has befriended them, they will leave its pursuers hanging in the middle.
        - name: the Dumb Hollow
          text: No sound gets into this mossy pit, or out of it. In a country where all talk is whistled, people come here to speak in private. There are benches, set in pairs.
          do: Someone hidden in the ferns for an evening, with <thief sneak>, learns one local secret. Those caught are whistled about in every valley.
        - name: the Two Stools
          text: A stone seat stands on each side of a ravine, and each is worn to a different shape. Two friends whistled across it for fifty years and never met. Each is buried behind the seat.
        - name: the Toothless House
          text: Old people who can no longer whistle move to this long cottage on the valley floor. They speak with clay pipes instead, and spend all day listening to the hills.
          do: For a load of firewood they will say which strangers have crossed the region this week, and where each went.
      situations:
        - name: The voice across the valley
          cast: {widower: person he, mimic: person she}
          seen: An old man in his best coat is whistling across a gorge. The answer comes from a house with a tree growing through it.
          twists:
            - truth: <widower> has whistled across the gorge to his neighbour every day since they were children. She died two years ago, and <mimic>, a goatherd of sixteen, has answered for her ever since. Now he has proposed, and wants carrying over. The girl will meet the party on the path, and ask them what to do.
              says: There's a dead woman <here.way> who still whistles good morning.
              fact: Half true. A goatherd is answering in her place.
              outcomes:
                - when: He is carried over, and told
                  now: <widower> had guessed long ago. He has left his farm to <mimic>, who can copy any voice or call, and will do it for the party.
                - when: The goatherd refuses him in the dead woman's name
                  now: The coat is put away, and the talk goes on each morning. <mimic> cannot leave the valley while <widower> lives, and begs travellers to describe other places.
        - name: The false all-clear
          cast: {lookout: person she, den: lair}
          seen: A lookout's hut stands on a spur, with the door barred outside. Someone within is whistling, evenly, that all is well.
          twists:
            - truth: <lookout> has seen <den> gathering to fall on the farms, which they will do <due>. Two outlaws who mean to loot afterwards hold her child in the woodshed, and make her whistle that all is well. She has been leaving out the same note from every call, and hoping that somebody would come and ask why.
              says: <lookout> has been dropping a note all week, <here.way>. She never used to.
              fact: True. It is the only alarm that she dares give.
              deadline: {days: 5, now: "Three farms have stopped answering. <lookout> has her child back, and nobody will return her calls. She knows the path to <den.place>, and has sharpened a billhook.", news: "Raiders have taken three high farms, and the lookout gave no warning."}
              outcomes:
                - when: The child is freed and the alarm raised
                  now: Every path is barricaded against <den>. <lookout> has given the party a call of their own, which brings 2d6 slingers anywhere in these valleys.
                - when: The farms are warned by word of mouth
                  now: The farms were empty when the blow fell. The outlaws fled with the child, and <lookout> whistles the same question to each valley in turn, all day.
      encounters:
        - who: hobgoblin
          id: scouting-in-plain-hearing
          number: 1d4
          doing: Hunting for the whistlers who are reporting their march
          clues: ["One short phrase, passed from farm to farm", "Goats being driven uphill at midday"]
        - who: harpy
          id: calling-for-help
          number: 1
          doing: Giving the call for a broken leg, from a ledge above a long drop
          clues: ["A cry for help, that nobody local is answering", "A splint and a flask, at the foot of a cliff"]
        - who: wild dog
          id: obeying-far-orders
          number: 1d4
          doing: Gone wild, and closing on a flock at the sound of its herder's whistle
          clues: ["A herding collar, chewed through", "A ewe, driven into a corner of the rocks and eaten"]
      products:
        - name: combe pipe
          text: Market people in <town> haggle from opposite ends of the street, in the manner of <region>. A clay whistle costs <price 2>, comes with six calls, and carries two miles.

  - name: the Carry
    tone: plain
    where: [mountains]
    climates: [temperate, cold]
    text: No hoof can cross these passes, so everything goes over on human backs. The porters have a groove across the brow from the strap, and speak of distance in rests. Nothing burns above the tree line that somebody did not bring up.
    custom: Everyone going up takes a log for the refuges. Those who do may sleep in any of them; those who do not lie outside, and must <save con> or take <damage 1d6>. A porter costs <price 3> a day, and never drops a load.
    pieces:
      landmarks:
        - name: the House of One Log Each
          centrepiece: true
          text: At the top of the pass, two days above the last tree, stands a timber hall three storeys high. No two pieces match, and none is longer than a person can carry. Every one is signed.
          cast: {who: resident}
          do: Everyone who crosses leaves a signed log, so an hour's search shows who has gone by. <who> of <who.home> has crossed four times to sell news to a foreign lord, and denies ever going.
        - name: the Millstone's Halt
          text: A millstone lies beside the steepest part of the stair. It has been on its way up for sixty years. Each porter who has the strength moves it one step.
          do: Moving it takes <check str>. Any porter who sees it done will share food and warn of the weather. There are nine steps to go.
        - name: the Waiting Loads
          text: When a porter dies on the path, the load is set on this ledge until somebody will finish the journey. There are fourteen bundles, each with a stone on top.
          cast: {town: settlement}
          do: The oldest is a dowry chest for <town>, holding <coins 80>. Delivered unopened, it makes the bearer a porter's kin, carried free when hurt.
        - name: the Resting Wall
          text: A shelf of stone runs along the cliff at the height of the hips, so that a load can be eased without being put down. It shines like a horse's neck. A lower one runs beside it, for children.
        - name: the Changing Stone
          text: Porters from the two sides meet at a flat rock, back to back, and trade loads. They have no common language. A chalk tally on the rock shows every load that has crossed this year.
        - name: the Sandal Heap
          text: Straw sandals wear out about here, and porters throw them on a heap. It is as high as a barn, warm with its own rotting, and the only green thing for miles grows on top.
          do: A traveller who burrows into it sleeps warm without a fire, and cannot be seen from the path.
      situations:
        - name: The load that breathes
          cast: {porter: person he, town: settlement}
          seen: A grey-haired porter stands with his load on a rock, unable to go on. It is a tall basket with a blanket over it, and it coughs.
          twists:
            - truth: <porter> is carrying his mother over to <town>, where she was born, to die. His knee has gone. By custom a porter who lets another take his load never carries again, and he has four children. She is light, clear-headed, and in favour of being left here. Custom would let the party carry him, load and all, with <check str>.
              says: <porter> is three days late from <here.way>. He's gone off with the goods at last.
              fact: False. He is lame, and will not put down his mother.
              outcomes:
                - when: Porter and load are carried down together
                  now: The old woman lies in <town>. <porter> has kept his strap, and shows the party a way over the mountains that is not told to customers.
                  news: A porter came down the pass on a stranger's back, with his load still on.
                - when: The party takes the basket from him
                  now: The old woman saw <town> again. <porter> sits here without his carrying strap, selling hot water, and his eldest, who is ten, has begun to carry.
        - name: The cold refuge
          cast: {warden: person she, buyer: resident}
          seen: The wood stack at this refuge reaches the eaves. Behind the front row of logs there is nothing but stones.
          twists:
            - truth: <warden> has burnt the whole stock keeping one guest alive, a man who cannot be moved and whom she has come to love. She dared not confess it. Thirty porters will cross <due> with goods for <buyer> of <buyer.home>, counting on a fire. Twenty loads of wood would do, or her own roof.
              says: There's smoke day and night from the refuge <here.way>. They've wood to spare this year.
              fact: Half true. The smoke was the last of it.
              deadline: {days: 9, now: "Seven porters lie under stones outside the refuge. <warden> has been put out on the mountain. The goods of <buyer> wait for anyone who will carry them.", news: Seven porters froze at a refuge with no wood in it.}
              outcomes:
                - when: Wood is brought up in time
                  now: The stack is sound right through. <warden> and a man with no toes keep the refuge together, and the place nearest the fire is always the party's.
                - when: The porters are warned and turn back
                  now: The refuge is shut, and nothing crosses here. <buyer> is near ruin. <warden> carries logs up alone, one a day, and has a hundred to go.
      encounters:
        - who: pilgrim
          id: carrying-a-beam
          number: 1d6
          doing: Inching a whole roof beam round a bend in the stair, and blocking it both ways
          clues: ["A fresh scrape along the cliff, at shoulder height", "A hauling hymn, with long gaps"]
        - who: griffin
          id: picking-off-loads
          doing: Plucking the load from the last porter in a line, who will not slip the strap
          clues: ["A bale of silk, burst on a ledge that has no path to it", "Spikes, fixed upright on top of every pack"]
        - who: ghost
          id: asking-how-far
          doing: Toiling upward, bent double, and searching travellers for the load that it died under
          clues: ["A grunt of relief from an empty resting place", "Deep sandal prints, which the snow does not fill"]
      products:
        - name: brow strap
          text: Even children in <town> carry from the forehead, as in <region>. A plaited strap costs <price 4>, and lets its wearer bear a grown person all day with both hands free.

  - name: the Flumes
    tone: plain
    where: [pinewood, wooded-hills]
    climates: [cold, temperate]
    text: Wooden troughs stride through these pines on trestles, mile after mile, carrying logs down to the saws on a foot of racing water. They drip, hum and grow moss. The fellers take a week to walk to work and an hour to come home.
    custom: A flume boat crosses a hex in minutes, in one direction only. Its steerer makes <check dex>, or all aboard take <damage 1d6>. Send a green bough down first, so that the logs are held; without it they follow 2 times in 6.
    pieces:
      landmarks:
        - name: the High Trestle
          centrepiece: true
          text: Three flumes meet on a scaffold two hundred feet tall, with a hut on top. Whole trees pass overhead with a sound like tearing cloth. A woman up there steers the logs left or right with one long lever.
          do: For a load carried up the ladders, the pointswoman will send the party down any branch, and send whoever is chasing them down another.
        - name: the Leap
          text: The flume stops in mid-air above a black pond. Every few minutes a log flies out, turns slowly, and goes in end first. The trees on the far bank are studded with those that skipped.
          do: Riders' purses come loose here. Each dive finds <coins 2d10>, and the diver must <save dex> or meet a log, for <damage 2d6>.
        - name: the Dry Branch
          text: A grey, empty trough curves away from the main line. Its gate is chained shut, and the timber on either side of it has been left to grow enormous.
          cast: {site: dungeon}
          do: Break the chain, and the water carries a boat to the door of <site> within the hour. The trough stands one such journey.
        - name: the Nailed Boots
          text: At a sharp bend, the trestle is hung with spiked boots, nailed up by the heels. Each of the twenty-three pairs belonged to a rider killed here.
          do: A loose plank throws the boats out. Finding it takes <check int>, and the fellers give free rides to whoever mends it.
        - name: the Herder's Perch
          text: A hut the size of a cupboard is bolted to the side of the trough, with a pike pole across its porch. The tenant frees stuck logs, and sees everything that goes down the flume.
        - name: the Mother Pine
          text: In each square mile of stumps one tree is left for seed. This one has a bench round it, and a crowd of seedlings, tallest in the direction of the wind. Fellers take off their caps to it.
      situations:
        - name: The key log
          cast: {breaker: person she, town: settlement}
          seen: Logs are heaped across a ravine to the height of a tower, groaning, with water spurting between them. Someone is singing underneath.
          twists:
            - truth: <breaker> went in to cut the log that holds the jam, and it has settled on her arm. She can still reach it with the axe. Cutting now will kill her, but free the logs gently. Otherwise the jam bursts <due>, and wrecks the mills of <town>. Four people with levers and <check str> could hold the logs long enough to pull her clear.
              says: No timber's come down from <here.way> all week. The fellers have downed axes.
              fact: Wrong about the cause. There is a jam, with a woman under it.
              deadline: {days: 3, now: "The ravine is swept to bare rock. The boots of <breaker> are nailed to a stump, and the logs lie across the road to <town>, with the mills under them.", news: The great jam broke and took the mills with it., effects: {kill: <breaker>, close: <town>}}
              outcomes:
                - when: She is pulled clear as it breaks
                  now: The timber runs again. <breaker> has a hook for a hand, and can look at any wall, gate or bridge and tell the party which piece holds it up.
                - when: The party lets her cut
                  now: The mills of <town> are safe, and the boots of <breaker> hang over the ravine. Her crew want to hear her last words again, whenever the party passes.
                  effects: {kill: <breaker>}
        - name: The cut-off ends
          cast: {herder: person he, thief: resident}
          seen: Thin rounds of pine, each stamped with an owner's mark, are stacked behind a hut beside the flume. There are hundreds.
          twists:
            - truth: <herder>, who tends the flume, saws the brand off one log in ten and stamps it afresh for <thief> of <thief.home>. The crew upstream have been paid short for two years, and have driven out their own tallyman for it. The tallyman is living in a hollow stump, and <herder.first> has been taking him bread out of guilt.
              says: The tallyman <here.way> robbed his own crew. They should have hanged him.
              fact: False. The logs are marked again on the way down.
              outcomes:
                - when: The sawn ends are floated to the mill
                  now: The tallyman has his place back, and free passage for the party. <herder> has gone to live in the stump. <thief> denies it all, and means to burn the mill's records.
                  news: Three hundred stolen brands came floating down to the mill.
                - when: The herder is let off, to put it right
                  now: <herder> is stamping the logs of <thief> with the crew's mark, one in ten, until the debt is paid. He will hide anything in a hollow log for the party.
      encounters:
        - who: goblin
          id: riding-a-log
          number: 1d4
          doing: Riding a log down the flume, with hooks out for whatever is on the walkway
          clues: ["A walkway, stripped of its tools and ropes", "A shriek that rises, passes and falls"]
        - who: troll
          id: standing-in-for-a-post
          doing: Leaning on a trestle under the drip, and slowly pushing it out of true
          clues: ["Water slopping over one side of the trough", "A post rubbed smooth, twelve feet up"]
        - who: wolf
          id: waiting-at-the-bend
          number: 1d4
          doing: Waiting under the sharpest bend of the flume, where riders are thrown out
          clues: ["A beaten patch of ground, beneath a mended rail", "Half a flume boat, with tooth marks"]
      products:
        - name: spiked boots
          text: Every floor in <town> is pitted by the boots of fellers from <region>. A pair costs <price 7>. They never slip on wood, ice or slime, and cannot be worn quietly on stone.

  - name: the Bee Pines
    tone: plain
    where: [pinewood, woods]
    climates: [cold]
    text: The hives of this country are cut into living pines, sixty feet up, and handed down for ten generations. Their keepers own no ground at all, and go from tree to tree on a rope. They are at perpetual, respectful war with the bears.
    custom: Look up before passing a marked tree, for a log is hung in it to knock down bears, and does <damage 1d6>. A starving traveller may take one comb and leave a knot in the rope. Whoever takes more is tied under the hive.
    pieces:
      landmarks:
        - name: the Nine-Door Pine
          centrepiece: true
          text: Nine narrow doors go up the trunk of the greatest tree in the forest, one above another. It hums so that the needles shiver. Family marks cover the bark, each with one stroke more than its parent.
          do: The top hive has not been reached in a century. With <thief climb>, it yields its only three pieces of black comb, each of which cures a disease.
        - name: the Bear's Share
          text: One hive is cut at ground level for the bears, and is stocked afresh each spring. The earth before it is trodden hard. Nine bear skulls look on from the branches, with honey on their muzzles.
          do: Keepers and bears do not fight within sight of it. Bears sniff over a party that camps here, but do no harm, and keep other beasts away.
        - name: the Lining Glade
          text: Saucers of syrup stand on stumps, each beside a pot of red dust. Children powder the bees that come, and run after them through the trees, to find the wild hives.
          cast: {site: dungeon}
          do: Some bees come in smelling of grave spices. Followed, they lead to a crack in the roof of <site>.
        - name: the Swarm Brothers' Bench
          text: When one keeper's swarm settles in another's tree, the two become kin for life. They drink on it here, from a cup with two handles, chained to a root.
        - name: the Topped Grove
          text: Fifty young pines have had their crowns cut off, to make them grow stout. They will be thick enough to hold hives in a hundred and twenty years. Each already has an heir's mark on it.
        - name: the Wax Stone
          text: A boulder has five basins ground in its top, where wax is cast for market. Spillings have coated the whole rock a hand deep. Leaves, moths and a mitten show through the yellow.
      situations:
        - name: The keeper aloft
          cast: {keeper: person he, cousin: resident}
          seen: A rope lies in a heap at the foot of a pine. Sixty feet up, a man has belted himself to the trunk, and is eating honey.
          twists:
            - truth: <keeper> has been there four days. The rope was half cut by his foster child, <cousin> of <cousin.home>, who inherits ninety trees and has promised them to a shipwright. <keeper.first> saw it done, but still loves the child, and will say that it frayed. Getting a line to him takes <thief climb>, past a log that is hung to swing at bears.
              says: <keeper> has gone missing, <here.way>. A bear, <cousin> thinks.
              fact: False. He is up a tree, and his rope was cut.
              outcomes:
                - when: The cut rope is shown to the keepers
                  now: The mark of <cousin> has been shaved from every trunk. <keeper> has no heir, and has begun to teach the trees to whichever of the party will listen.
                - when: He is brought down, and his story stands
                  now: <keeper> climbs with two ropes, and leaves honey out for the party. <cousin> visits often, and the shipwright's chalk has appeared on the nearest trunks.
        - name: The bitter honey
          cast: {keeper: person she, town: settlement}
          seen: A bear lies on its back among split tubs, breathing very slowly. The honey on its muzzle is dark red.
          twists:
            - truth: The bees have been at bog laurel. A spoonful brings a day's sleep, and a cupful stops the heart. <keeper> learned it on finding the bear, just after sending six tubs to <town> for a wedding feast, which falls <due>. She has broken her ankle running after them. If it is known, nobody will buy from her family again.
              says: There's red honey from <here.way> for the wedding. They say it's the finest ever taken.
              fact: False. It is poison, by mischance.
              deadline: {days: 6, now: "The hives of <keeper> have been burnt out by mourners from <town>. She lives among the black trunks, with one tub left, and means to eat it.", news: Twelve wedding guests lay down after the mead and did not get up.}
              outcomes:
                - when: The town is warned
                  now: The wedding in <town> was dry, and everybody lived. <keeper> can sell nothing but wax, and is felling her grandmother's trees for firewood.
                  news: The wedding honey was poison, and was caught at the door.
                - when: The tubs are quietly changed
                  now: <keeper> has her good name and six tubs of red honey in a pit. She gives the party six spoonfuls, each enough to put someone to sleep for a day.
      encounters:
        - who: bear
          id: boxing-the-log
          doing: Bruised and enraged, under a hive that is guarded by a swinging log
          clues: ["A slow knocking, with a roar after each knock", "Claw marks going up, and a dent in the ground"]
        - who: glutton
          id: wearing-a-hive
          doing: Dragging a whole comb backwards through the brush, inside a cloud of bees
          clues: ["A narrow wooden door, chewed in two", "A sticky trail, with a rank smell over the sweet"]
        - who: elf
          id: claiming-a-swarm
          number: 1d3
          doing: Following a strayed swarm to a keeper's tree, and meaning to take it back
          clues: ["Pale bees, in a line as straight as a thread", "A mark on a trunk, that has grown there"]
      products:
        - name: pine wax
          text: <town> smells of wax from <region>, and reckons debts in cakes of it. One costs <price 3>, and will stop six pairs of ears against any song or take the print of a key.

  - name: the Warm Ground
    tone: plain
    where: [hills, mountains, heath]
    climates: [cold]
    text: Steam leaks from these slopes, and snow will not lie on them. Nobody here owns an axe or a hearth; they bury their bread to bake it, and build wherever the floor is warm. The heat wanders, and the houses follow on skids.
    custom: Camping needs no fire or gear. Walk where the sheep walk, or 1 time in 6 each hex the crust breaks, and the leader must <save dex> or take <damage 1d6>. Never sleep in a hollow where there are dead birds.
    pieces:
      landmarks:
        - name: the Common Kettle
          centrepiece: true
          text: A blue pool boils in a rim of white stone, with sixty cords hanging into it and a family's dinner on each. It overflows down terraces, for laundry, then for bathers, then for leeks.
          do: All business is done in the bathing pool, where no weapon is allowed. An evening there restores 1d4 <term hp>, and any chief in the region can be met unarmed.
        - name: the Timekeeper
          text: A spout of water stands up eighty feet from a grey cone, four times a day, and the district rises and eats by it. A woman with a knotted string has been noting that it runs late.
          do: A pound of soap sets it off within minutes, for <damage 3d6> to anything on the cone. It then stays quiet for a day, and the district will want to know who did it.
        - name: the Stone Laundry
          text: Whatever is hung under this dripping ledge is cased in white stone by the next spring. There are gloves, cradles, wedding wreaths and a row of children's shoes.
          cast: {who: resident}
          do: One lump at the back is the shape of a satchel. It holds <coins 70>, a murdered pedlar's seal, and the knife of <who> of <who.home>, who killed him and hid it here.
        - name: the Cold Village
          text: Twelve house platforms lie under the only snowdrift in the valley. The ground's heat moved, and the houses were dragged after it. One remains, with a new chimney.
          do: A widow stays to be near her children's graves. She has no fuel, and will show the safe paths over the crust for a load of wood.
        - name: the Loaf Field
          text: Black sand is dotted with little mounds, each with a carved stick in it. Loaves are baking under them in the ground's heat. Women go along the rows barefoot, feeling for the best places.
        - name: the Fig Pit
          text: At the bottom of a steaming shaft, roofed in winter with stretched gut, grows one fig tree. A sailor planted it. Its few fruits are kept for the dying.
      situations:
        - name: The heat under the graves
          cast: {elder: person she kin, son: person he kin}
          seen: Five houses on skids are drawn up at the wall of a burial ground. Frost furs their roofs. Inside the wall, the graves are steaming.
          twists:
            - truth: The ground's heat, which these people use instead of fires, has moved under the graves. <elder> sits in the gate and will not have houses dragged over her husband. Her son, <son.first>, has a newborn who will not outlast the frost that is coming <due>. Melted snow on a ledge across the valley shows another warm place, beyond a crust that nobody has tested.
              says: The graves are smoking, <here.way>. The dead must be burning for their sins.
              fact: Wrong about the cause. The ground's heat has shifted.
              deadline: {days: 7, now: "The houses stand among the graves, and one grave is new and very short. <elder> lives outside the wall in the cold, and her son does not take her food."}
              outcomes:
                - when: A way is proved to the far ledge
                  now: A line of stakes crosses the crust to five warm houses. <son.first> has named the baby for whoever walked in front. His mother, <elder>, tends the graves in peace.
                - when: The old woman is moved from the gate
                  now: The houses stand among the graves and the child thrives. <elder> sleeps on the floor over her husband, and tells every visitor what the party did.
        - name: The sleepers' dell
          cast: {guide: person he, town: settlement}
          seen: A sheltered green hollow has a ready-made bed of heather and a sign of welcome. There are no insects in it.
          twists:
            - truth: Bad air fills it on still nights, and a sleeper must <save con> or never wake. <guide> directs lone travellers here from <town>, and comes at noon for their packs. He moves the dead birds every morning. His takings feed a dozen orphans, who believe that he is a trader.
              secret: Nine packs are hidden in a dry vent, with <coins 110> and letters that were never delivered.
              says: Ask for <guide> if you go <here.way>. He knows a warm, sheltered place to camp.
              fact: Half true. The air there kills, and he robs the dead.
              outcomes:
                - when: The guide is brought to judgement
                  now: The hollow is ringed with sheep skulls, and <guide> was made to spend a night in it. Twelve children beg at the gate of <town>, and know the party by sight.
                  news: A guide was sending travellers to sleep in bad air, and robbing the bodies.
                  effects: {kill: <guide>}
                - when: The hollow is marked and he is spared
                  now: A cairn warns off travellers. <guide> digs sulphur to feed the orphans, coughing, and will take the party anywhere in these hills, since they could hang him.
      encounters:
        - who: yeti
          id: soaking-to-the-chin
          number: 1d2
          doing: Lying hidden in the steam of a hot pool, beside the only path
          clues: ["A drain choked with white hair", "Huge wet footprints, freezing as they go uphill"]
        - who: reindeer
          id: showing-the-crust
          number: 2d6
          doing: Crossing a white flat in single file, each in the prints of the last
          clues: ["A narrow trail that swerves round nothing", "Antlers, standing out of a hole of boiling mud"]
        - who: orc
          id: digging-up-loaves
          number: 1d4
          doing: Digging up other people's loaves with scalded hands, too hungry to keep a watch
          clues: ["Carved sticks, thrown in a heap", "A pot lid, and a place where someone has knelt in the snow"]
      products:
        - name: ground bread
          text: <town> eats the sweet black bread of <region>, baked a day and a night in the earth. A sealed pot costs <price 2>, keeps for a year, and smells faintly of brimstone.
