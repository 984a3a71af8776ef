regions:
  - name: the Bleachfields
    tone: plain
    where: [grassland, farmland]
    climates: [temperate]
    text: Linen lies pegged on the grass for miles, so that from a distance the country looks snowed on. A length needs half a year of sun and dew to whiten. Every household's whole fortune is out of doors all night, and is watched with a loaded bow.
    custom: Keep to the green strips after dark, and sing as you go. The watchers shoot at anyone silent, for <damage 1d6>. A footprint on the cloth costs <price 10>, or three nights of watching it.
    pieces:
      landmarks:
        - name: the Long Web
          centrepiece: true
          text: One piece of linen runs out of a weaving shed and twice round a meadow. Every birth, flood and hanging in the district is worked into its border. The loom has not stopped in ninety years.
          cast: {site: dungeon}
          do: A day's reading finds a yard that has been unpicked. The weavers took it out from shame. Held against the sun, the needle holes show their forebears leading a bound girl into <site>, by a side door.
        - name: the Retting Dams
          text: Sheaves of flax rot under stones in a chain of black ponds. The smell carries two miles. Those who wade in to turn them eat at a table of their own, downwind.
          do: No beast can follow the scent of a bather for three days. Nor will any inn admit one.
        - name: the Watchers' Tower
          text: A stone hut on four legs has a slit in each wall and a seat that swivels. Cords run in at the slits from all over the field, so that a watcher can feel a thief touch the linen.
          do: A watcher will trade a dry bed for half a night holding the cords. Nobody who sleeps here can be surprised.
        - name: the Shroud Acre
          text: Each bride lays out two shrouds to bleach here in her first summer, hers and her husband's. They are pegged side by side, in pairs. A widow's shroud is laid by itself, along the hedge.
        - name: the Beetling Mill
          text: An ox walks a wheel, and thirty beechwood hammers fall in turn on a roller of damp cloth. The ground shakes. The mill family are all deaf, and talk with their hands.
          do: Nothing said inside can be overheard. The family read lips, and for <price 5> will report a conversation that they can see.
        - name: the Blue Hour Field
          text: Flax stands here to the horizon. In its season it opens at dawn, so like a lake that duck try to land on it, and by noon every petal is on the ground.
      situations:
        - name: The shot in the dark
          cast: {watcher: person she, kin: resident}
          seen: One length is missing from a row of linen. <watcher> is scouring its neighbours on her knees, and has not slept.
          twists:
            - truth: Honest folk sing when they cross the linen at night. She shot a man who did not, and found that he was the mute brother of <kin> of <kin.home>. He lies in her hut, bound up in the missing length, and the wound has turned. A healer would save him, and would talk. Without one he dies <due>.
              says: That brother of <kin>'s has run off with a length of best linen, <here.way>.
              fact: False. He was shot, and is bandaged in it.
              deadline: {days: 5, now: "One length of linen lies over a patch of new turf, and is never taken up. <watcher> no longer loads her bow, and thieves have noticed."}
              outcomes:
                - when: A healer is fetched, and the truth told
                  now: <watcher> works her field for <kin>, as the price of the wound. The brother limps about it with a wooden rattle, and guides the party through any watch.
                  news: The lost brother is found. They are carving rattles now, for those who cannot sing out to the watchers.
                - when: The party mends him in secret
                  now: The brother lives in the hut and shares the watch. <watcher> will hide anything for the party. <kin> is still paying for a theft that never happened.
        - name: The seven-day white
          cast: {bleacher: person he, town: settlement}
          seen: Behind a high hedge lies the whitest linen in the country. The grass under it is dead, and the man who tends it has no fingernails.
          twists:
            - truth: <bleacher> has found a liquor that does half a year's bleaching within a week. He has not told the merchants of <town> that the cloth falls to pieces within the year, and they have stopped buying from his neighbours. Twenty bolts are packed to be made into sails. He believes that one more batch will get it right.
              says: A man <here.way> takes just seven days to whiten his linen. He's sold his shadow for it.
              fact: Wrong about the cause. It is a liquor, and it rots the cloth.
              outcomes:
                - when: The merchants are shown the rot
                  now: The hedge is down and the neighbours have their trade again. <bleacher> lives in his shed, selling a liquor that eats through rope in an hour, at <price 8> a flask.
                - when: He is left to keep trying
                  now: <bleacher> has six vats and hires his ruined neighbours to stir them. He welcomes the party. Sacks, tents and sails bought in <town> split at the first hard use.
                  news: Nothing made of new linen will hold a stitch this year.
      encounters:
        - who: bandit
          id: crawling-under-linen
          number: 1d4
          doing: Crawling along beneath a length of linen, cutting its loops from below
          clues: ["A row of pegs with nothing between them", "A ripple in the cloth, moving against the wind"]
        - who: wicker dog
          id: walking-the-green-strips
          number: 1d2
          doing: Walking the green strips round a dead owner's cloth, and attacking anyone who touches it
          clues: ["Linen with grass growing through it, that nobody has stolen", "A creak of basketwork, keeping pace"]
        - who: pedlar
          id: singing-hoarse
          number: 1
          doing: Lost among the linen after dark, and too hoarse to sing out to the watchers, who shoot the silent
          clues: ["A pack with an arrow in it", "One verse of a song, over and over, growing fainter"]
      products:
        - name: dew linen
          text: Even the beggars of <town> wear white, from <region>. A roll of the finest costs <price 6>, and binds six wounds so that they do not fester.

  - name: the Morning Smokes
    tone: plain
    where: [heath]
    climates: [temperate, cold]
    text: Whoever builds a house on this heath between dusk and dawn, and has smoke in the chimney at sunrise, owns it. Runaways and younger children have been coming for generations. Their turf cabins stand all over the heather, each in a small round field.
    custom: Four people can raise a cabin in a night, with <check con> from each; three must succeed. It is then theirs, with the land as far as they can throw an axe. Nobody may be dragged from a house whose fire is alight.
    pieces:
      landmarks:
        - name: the First Night's House
          centrepiece: true
          text: A hovel of black turves, too low to stand in, is kept under a fine slate roof on pillars. Its fire has never gone out. A worn path leads to it from every point of the compass.
          do: Swear to turn out for any neighbour who is building a cabin overnight, and take a coal. Then 2d6 helpers come to yours, and one night they will call for you.
        - name: the Smith's Throw
          text: A settler here owns as far as an axe can be thrown. One round field is three times as wide as any other. At its far edge an axe is still sunk in a thorn tree, and the bark has closed over half the blade.
          do: Drawing it takes <check str>. It flies twice as far as any other axe, but the family in the cabin loses the proof of its boundary.
        - name: the Too-Lates
          text: Nine roofless cabins stand in a hollow where the sun comes early through a notch in the skyline. Their builders needed smoke by dawn to own them, and failed. In one, the kindling is laid and the flint lies beside it.
          do: One needs only an hour's thatching. Whoever finishes it by night and lights the fire owns it. The runaway who began it will come back, and beg a share.
        - name: the Rafter Pool
          text: Ready-cut roof timbers lie sunk in brown water, tied in sets, with a door on top of each. They are hidden here until the night when a couple will build.
        - name: the Riders' Knoll
          text: Masters in pursuit of their servants wait on this mound for first light, to see whether there is smoke, for nobody may be taken from a new cabin with a fire in it. The top is bare, and scattered with horse dung and broken whips.
        - name: the Seven-Night Hall
          text: Seven cabins have been built against one another on seven nights, and the walls knocked through. Seven runaways own it, and keep every fire alight, since nobody may be taken from a burning hearth.
          do: They will hide a fugitive for a night, in return for a day's turf cutting.
      situations:
        - name: The builder with one night
          cast: {runaway: person she, master: resident}
          seen: A woman far gone with child is cutting turves and hiding them under the heather. An iron ring has been half filed from her ankle.
          twists:
            - truth: <runaway> is bound to <master> of <master.home>, and so will the child be, unless it is born under her own roof. The birth will come <due>. She has turves enough, but no ridgepole and no helpers, for six hired riders have told the neighbours that they will burn out anyone who helps her.
              says: <master> has lost a servant <here.way>, and the family silver with her.
              fact: Half true. She took only a spade.
              deadline: {days: 6, now: "Stacked turves sprout heather beside half a wall. <runaway> and her son are back in the kitchen of <master>. The neighbours are ashamed, and would follow anyone who went for them."}
              outcomes:
                - when: Her chimney smokes at sunrise
                  now: <runaway> has a crooked cabin, a free child and a bed for the party. Two more servants have since left <master>, who knows whom to blame.
                  news: There is a new smoke on the heath, raised under the noses of six riders.
                - when: The party carries her off the heath
                  now: The turves lie ready cut for whoever wants them. <runaway> is far away under another name, and the riders of <master> stop all travellers to ask after the party.
        - name: The borrowed smoke
          cast: {boy: person he, heir: resident}
          seen: Smoke rises from a cabin whose field has gone to thistles. A boy at the door says that his grandmother is asleep.
          twists:
            - truth: His grandmother died in the spring, and <boy> buried her himself. The holding is his while the fire lasts, so he has not slept above two hours together since. He has burnt the bed and started on the rafters. <heir> of <heir.home>, who has five children and no land, comes by weekly and will claim it on the day that the smoke stops.
              says: The old woman <here.way> has shut herself up and makes her grandson do everything.
              fact: Out of date. She is dead, and he is keeping her fire in.
              outcomes:
                - when: The boy gets fuel and a night's sleep
                  now: <boy> holds the cabin openly, with a turf stack as high as the eaves. He knows every path on the heath, and will walk any of them for the party.
                - when: The two households are brought to one hearth
                  now: The family of <heir> has cleared the thistles, and takes turns at the fire. <boy> is fed and rested, sleeps in the loft, and has not forgiven the party.
      encounters:
        - who: soldier
          id: carrying-wet-sacks
          number: 1d4
          doing: Carrying a ladder and wet sacks, to put out a runaway's fire so that he can lawfully be seized
          clues: ["Shod hoofprints, circling a cabin", "A line of drips along a dry path"]
        - who: halfling
          id: hurrying-with-a-door
          number: 1d6
          doing: Carrying a door and a pot of coals to a cabin that must be built by dawn, and short of hands
          clues: ["A long strip of turf, freshly lifted", "Mallets, muffled in rags"]
        - who: will-o'-the-wisp
          id: passing-for-a-window
          number: 1
          doing: Hanging square and yellow over a bog hole, exactly like a cabin window
          clues: ["A light with no smell of smoke", "A spade and a bundle, at the edge of soft ground"]
      products:
        - name: hearth pot
          text: Half of <town> has a cousin who ran to <region>. The lidded pots that they carried cost <price 3>, and keep a coal alive for four days in any weather.

  - name: the Wakes
    tone: plain
    where: [woods, forest]
    climates: [temperate]
    text: Charcoal burners work these woods, and a blue haze lies under the branches. Each turfed stack must be watched for five days and nights, or it bursts into flame. The people are red-eyed and slow of speech, and see everything that moves after dark.
    custom: Sit one watch at a stack and its burner owes you a meal and a true account of who has passed. Staying awake takes <check con>. Never wake a burner whose work is done; they come up swinging an axe.
    pieces:
      landmarks:
        - name: the King Stack
          centrepiece: true
          text: A smoking charcoal stack as big as a church is ringed with ladders. Men walk about on it in wooden pattens, reading the colour of the smoke and stopping holes with wet earth. It takes ten acres of oak.
          do: Crawling in to close a fallen flue takes <check dex>, or <damage 2d6>. Whoever does it is given a sack of coal hot enough to melt an enchanted blade.
        - name: the Sleeping House
          text: A long hut is thatched four feet thick, and the path to it is laid with moss. Charcoal burners, who watch five nights at a stretch, come here to sleep for two days. A child at the door holds a finger to her lips.
          do: A night here heals as a night in a town does. Sleepers talk, and a listener learns one rumour by lying awake instead.
        - name: the Ring of Years
          text: Twenty wedges of coppice meet at a post, each a year taller than the last, from bare stumps round to dark poles. A family lives in the tallest, and moves one wedge each winter.
          cast: {den: lair}
          do: The family dares not cut one wedge, because a track used by <den> runs through it. It leads to their lair, and the family can say when it is used.
        - name: the One-Legged Stools
          text: Dozens of stools hang in a yew, each with a single leg, so as to tip a dozing charcoal burner on the ground. Their owners are dead. The scorched ones belonged to those who fell into their own fires.
        - name: the Black Road
          text: Two centuries of leaking charcoal sacks have made a track as black and soft as velvet. Nothing that walks on it makes a sound, and everything leaves a perfect print.
        - name: the Spared Beech
          text: One enormous tree stands over miles of stumps and rods. Cradles hang from its lower boughs, out of the smoke, with strings leading away to the several stacks.
      situations:
        - name: The ninth night
          cast: {burner: person she, smith: resident}
          seen: A woman walks round and round three smoking stacks with a thorn branch inside her shirt. She greets the party as though they had been there for days.
          twists:
            - truth: <burner> lit three charcoal stacks at once to clear a debt to <smith> of <smith.home>, and her husband went for wood and fell in a saw pit. She has watched alone for nine nights, and takes his cries for a dream. He has rainwater, and is just alive. She will go to look only if someone minds the stacks, which takes <check con>.
              says: There's a burner <here.way> has done away with her man, and put him in the stack.
              fact: False. He is lying in a saw pit with a broken hip.
              outcomes:
                - when: The husband is found and the coal saved
                  now: <burner> is clear of debt, and her lame husband takes the night watch. They send word of anyone who follows the party through these woods.
                - when: The stacks are left to burn
                  now: Three white circles lie in an acre of scorched poles. <burner> has her husband, and both now work the bellows for <smith>. Their hut stands empty and dry.
        - name: The stack with no smoke
          cast: {burner: person he, town: settlement}
          seen: A well-made charcoal stack stands cold, with grass growing on it. Its burner sits watch all the same, and has two bowls beside him.
          twists:
            - truth: It is hollow. <burner> is hiding his daughter in it, who struck down a steward in <town>. The foresters have grown curious, and have ordered him to fire it <due>, while they watch. They sit at both ends of the only track. She could leave in a coal sack, if someone were buying.
              says: Old <burner> has lost his wits. He sits <here.way> minding a stack that he never lit.
              fact: Wrong about the cause. His daughter is inside it.
              deadline: {days: 7, now: "The stack lies pulled apart. The daughter walked out sooner than see it lit, and is in irons in <town>. <burner> has begun to stack brushwood near the foresters' lodge."}
              outcomes:
                - when: The daughter is smuggled out
                  now: The stack has been fired, and the foresters have raked it and found nothing. Any burner will now hide the party, on the word of <burner>.
                - when: She is persuaded to stand trial
                  now: The daughter serves a year in <town>, and the steward's doings are known. <burner> works alone, badly, and begs a watch from everyone who passes.
                  news: The burner's girl has had her say, and the steward has lost his keys.
      encounters:
        - who: smoke cat
          id: kneading-a-stack
          number: 1
          doing: Kneading a hole in the warm turf of a stack, while the watcher nods
          clues: ["Smoke turning from white to blue", "Small sooty prints, going up a ladder"]
        - who: dwarf
          id: ringing-charcoal
          number: 1d4
          doing: Snapping sticks of charcoal beside the ear, and buying only what rings
          clues: ["Pony tracks, light coming and deep going", "A rejected sack, marked with a chalk hammer"]
        - who: sack man
          id: among-the-coal-carriers
          doing: Walking at the tail of a line of coal carriers, with the only sack that moves
          clues: ["One set of prints with no black dust beside it", "An empty cradle, under a tree"]
      products:
        - name: ringing coal
          text: The forges of <town> burn charcoal from <region>. A bag costs <price 2> and makes no smoke. Ground up and swallowed, it gives a second chance against poison that was eaten.

  - name: the Pannage
    tone: plain
    where: [forest, woods]
    climates: [temperate]
    text: Ten thousand pigs run loose under these oaks, and the ground is turned like a ploughed field. Each herd comes to one tune on one horn. Whatever is dropped, buried or left dying here is found within the day.
    custom: Sleep off the ground. Anyone who lies down bleeding draws 2d6 pigs by midnight. A swineherd will teach one herd's call for a bag of salt, and blowing it with <check cha> brings them at a run, through whatever is in the way.
    pieces:
      landmarks:
        - name: the Calling Oak
          centrepiece: true
          text: A stair winds up a vast dead oak to a railed platform. Twelve fenced lanes run out from its foot. At dusk the swineherds stand up there and blow, and a sea of backs sorts itself into twelve herds of pigs.
          do: A thirteenth horn hangs on a nail. It brings the masterless herd, sixty strong, which follows the blower for a day and must then be fed.
        - name: the Finding Table
          text: Everything that the pigs root up is laid on a slab beside the track, for its owner. There are buckles, keys, spearheads and part of a face in green bronze, all with tooth marks.
          cast: {site: dungeon}
          do: Take one thing and leave another. The largest key opens a locked door in <site>.
        - name: the Rubbing Stones
          text: Six standing stones have been polished to a waist by itching hogs. The carving survives only above a yard high. One is rubbed as high as a man's chest, by a boar that the swineherds will not hunt.
          do: The pine tar and bristle caked on them can be scraped off. Smeared with it, a sleeper is taken for a pig by anything that hunts by nose.
        - name: the High Graves
          text: The swineherds lay their dead in hollowed logs, hoisted into the forks of the oaks. Each has a horn hung under it. Old sows come and stand beneath certain trees.
        - name: the Ringing Pound
          text: Every pig must have a ring in its nose before it leaves the wood. The forge stands in a stockade of whole trunks, and the smith sees every beast and drover that goes out.
        - name: the Bacon Tree
          text: A living oak, hollow from root to crown, has a door at the bottom and smoke coming out at the top. Two hundred flitches hang inside it, in a spiral.
      situations:
        - name: The sow's find
          cast: {herd: person she, killer: resident}
          seen: A grey sow is shut in a pen with a noose hung over it. A swineherd sits against the rails, turning a ring over in her fingers.
          twists:
            - truth: The sow was found eating a pedlar, and is to hang for killing him. <herd> knows that she dug him up, for there was clay in his pockets and a spade cut in his skull. The ring in his fist belongs to his murderer, <killer> of <killer.home>, who owns her herd and her hut.
              says: A sow <here.way> pulled down a grown man and ate him. They'll all have the taste now.
              fact: Half true. He had been murdered and buried first.
              outcomes:
                - when: The ring is shown in public
                  now: <killer> is shunned, and has sold the herd for spite. <herd> lives under a hurdle with the grey sow, who can find anything buried, and lends her to the party.
                  news: It was never the sow that killed that pedlar.
                - when: The ring is sold back to its owner
                  now: The sow's skull is nailed to the pen. <herd> owns her hut and thirty pigs, and meets nobody's eye. <killer> knows exactly who else saw the ring.
        - name: The year of no acorns
          cast: {herd: person he, town: settlement}
          seen: The oaks here are stripped of bark as high as a man's chest. Three hundred pigs, thin as hounds, stand round a tree with a swineherd in it.
          twists:
            - truth: The acorns have failed. <herd> has held the starving pigs back from the bean fields of <town> by blowing the feeding call, and they no longer believe it. They will break <due>. There is beech mast a morning's walk away, in another family's ground, and someone would have to run ahead with the horn.
              says: That horn <here.way> has been going for days. It must be a wedding.
              fact: False. A swineherd is holding back a starving herd.
              deadline: {days: 4, now: "The ground is bare, and a broken horn lies on it. The herd has eaten the fields of <town> and gone wild. <herd> hides here from both villagers and pigs.", news: The pigs came out of the wood and ate every bean in the ground., effects: {dear: <town>}}
              outcomes:
                - when: The herd is run to the beeches
                  now: The pigs are fat and <herd> is at feud with the family whose mast they ate. He has given the party the horn, and the herd still comes to it.
                - when: The herd is penned and slaughtered
                  now: Smoke racks stand among the dying oaks, and lean pork is nearly free in <town>. <herd> has nothing left to tend, and would carry a spear for his keep.
      encounters:
        - who: boar
          id: cutting-out-sows
          number: 1
          doing: Cutting tame sows out of a herd, with a broken spear still in its shoulder
          clues: ["Striped piglets in a litter of pink ones", "A swineherd's dog, sewn up with twine"]
        - who: poacher
          id: practising-a-stolen-call
          number: 1d3
          doing: Blowing a stolen call, nearly right, beside a covered pit
          clues: ["The same five notes from two directions", "A heap of notched ears under the leaves"]
        - who: bear
          id: shaking-down-acorns
          doing: Shaking down acorns from a bough, and waiting for the pigs to gather underneath
          clues: ["A pattering of acorns on a windless day", "A pigskin, turned inside out"]
      products:
        - name: black ham
          text: The rafters of <town> are hung with hams from <region>, hard as wood. One costs <price 9>, feeds a traveller for ten days, and will draw any beast of prey off a trail.

  - name: the Spade Levels
    tone: plain
    where: [marsh]
    climates: [temperate, cold]
    text: The pastures here lie lower than the water, behind banks of blue clay. Each household keeps up its own length. One that can do so no longer sticks a spade in the bank and walks away, and whoever draws it out has the farm and the burden.
    custom: When the leak drum is beaten, everyone in earshot digs, stranger or lord, and all feuds stop. A shift's digging takes <check con>, or <damage 1>, and earns a bed at any farm. Those who refuse find every plank bridge drawn in.
    pieces:
      landmarks:
        - name: the Spade That Stands
          centrepiece: true
          text: A rusted spade is stuck upright in the tallest bank in the country, above a handsome, shuttered farm. Brown water leans on the other side, a hand below the top. The neighbours patch it by night, taking care not to touch the handle.
          do: The last owner gave up. Whoever draws the spade owns the house, sixty acres and <coins 150> in stock. The bank needs ten days' labour a month, and three villages lie behind it.
        - name: the Barge Plug
          text: The stern of a grain barge sticks out of the bank, where her master steered her into a breach. Marigolds grow in the cabin window. His descendants are served first at every table.
          do: The hold was never unloaded. A crawl through the cabin reaches plate worth <coins 120>, but shifting it starts a leak 2 times in 6.
        - name: the Refuge Mound
          text: A steep green hill has been built by hand, with a ramp for cattle and a ring of mooring posts round the summit. A stone chest stands on top.
          do: The chest holds biscuit, blankets and a folding leather boat. Anyone may borrow them. Whoever fails to bring them back is known all over the district.
        - name: the Drowned Parish
          text: Here the bank was given up. Hedges, gateposts and a street of chimneys run out under clear water, and an eel fisher has tied his punt to the weathercock.
        - name: the Mole Gallows
          text: Thousands of moles and water rats hang along a quarter mile of cord, for one burrow can break a flood bank. The catcher has the best house in sight, and people stand up when she comes in.
        - name: the Stair of Mills
          text: Four windmills stand in a row, each lifting the same water a yard higher than the last. When one sets its sails in a cross, a bank is leaking, and the whole district turns out with spades.
      situations:
        - name: The boil in the pasture
          cast: {widow: person she, town: settlement}
          seen: A haystack stands in an odd place, hard against the foot of the bank. The grass round it is very green, and the ground quivers.
          twists:
            - truth: Under the hay a spring is carrying the bank away, a spoonful at a time. <widow> has hidden it, because a farmer who beats the drum for help three times forfeits the farm, and she has done so twice. She bags sand alone every night. The bank will go <due>, and take the road to <town> with it.
              says: <widow> has a lover, <here.way>. There's a lantern at her haystack until all hours.
              fact: False. She is fighting a leak in secret.
              deadline: {days: 8, now: "A round, deep lake lies where the farm was, and the road to <town> runs into it. <widow> was found in the gap with a sandbag in her arms.", news: The bank has burst on the Levels., effects: {kill: <widow>, close: <town>}}
              outcomes:
                - when: The drum is beaten
                  now: The bank is sound, and a stranger has the farm. <widow> digs for day wages, knows every weak yard on the Levels, and does not greet the party.
                - when: The party rings the leak by night
                  now: A neat ring of clay holds a pool of still water behind the haystack. <widow> keeps her farm, and a punt and a loft for the party.
        - name: The far bank
          cast: {reeve: person he, town: settlement}
          seen: Six people with blackened faces lie in a punt among the reeds. They have spades, and an auger eight feet long.
          twists:
            - truth: The water is rising between two banks, and whichever breaks will save the other. <reeve> means to hole the far one, which guards the hay of <town>; his own bank guards ninety people. He would warn the three cottages over there if he could do it without being hanged. An old sluice would spare both, but is jammed twelve feet under water.
              says: Otters have been boring the banks <here.way>. The holes go right through.
              fact: False. Somebody has been trying out an auger.
              outcomes:
                - when: The far bank is cut
                  now: Rotten hay floats over the meadows of <town>, where armed men now walk the bank. <reeve> and his ninety are dry, and will swear that the party was elsewhere.
                  news: The hay is drowned, and it was no accident.
                  effects: {dear: <town>}
                - when: A diver frees the old sluice
                  now: The sluice roars, and both banks stand. <reeve> keeps it jointly with a man from <town>, who has found the auger and guesses what it was for.
      encounters:
        - who: giant rat
          id: tunnelling-the-bank
          number: 1d6
          doing: Pouring out of a hole in the bank, with a thread of water following
          clues: ["A fan of fresh clay on the dry side", "A trap, dragged to the end of its chain"]
        - who: kelpie
          id: grazing-in-harness
          doing: Standing meekly in the shafts of a clay cart, facing the water
          clues: ["Wheel ruts going over the bank and not coming back", "A horse collar full of duckweed"]
        - who: black dog
          id: lying-on-the-weak-place
          doing: Lying on top of the bank, at the spot where it will next give way
          clues: ["Cattle crowding to the far end of a field", "A family carrying its beds upstairs"]
      products:
        - name: leaping pole
          text: The children of <town> cross ditches on ash poles with a wooden foot, as they do in <region>. One costs <price 3>, and carries an unarmoured person over fifteen feet of anything.

  - name: the Leech Carrs
    tone: plain
    where: [swamp, marsh]
    climates: [temperate]
    text: Physicians everywhere get their leeches from these warm, black alder pools. The gatherers wade in bare-legged and stand until they are covered. They are a white-lipped, unhurried people, who reckon every price in blood and know more of wounds than any surgeon.
    custom: A shift of wading without greased leggings costs <damage 1>, and yields leeches worth <coins 3>. Gatherers will treat any poison or fever, allowing a second chance to throw it off. The fee is an hour of standing in the water for them.
    pieces:
      landmarks:
        - name: the House of Jars
          centrepiece: true
          text: A hall on piles is walled with nine thousand glass jars, and the light inside is green and never still. Before a storm every leech climbs to the neck of its jar. The keeper's couch hangs in the middle.
          do: The top shelf holds leeches returned from famous sickbeds, still full. For <price 40> the keeper parts with one that holds the blood of any ruler named, for use in a curse or a finding spell.
        - name: the Standing Place
          text: A handrail runs out into a pool and round in a circle. Women stand along it bare-legged, as bait for leeches. One on the bank watches their faces, and calls each in before she faints.
          do: Take a turn, for <damage 1d4>, and hear two rumours and whether they are true. The women supply every sickroom, and hear everything.
        - name: the Clean Pool
          text: One round pool is as clear as air, with a floor of white sand. No leech, frog or weed lives in it. Gatherers pass it with their eyes turned away.
          do: A caustic spring feeds it. A bathe kills any parasite, mould or rot, but the bather must <save con> or take <damage 1d6>. The water eats through a flask within three days.
        - name: the Old Horses' Island
          text: Worn-out horses are bought as bait for leeches, and walked through the shallows for one summer. Those that live are put on this island and never touched again. Of some hundreds, there are five.
        - name: the Liver Kitchen
          text: A cauldron of nettles, liver and old nails simmers under a roof on posts. Every leech gatherer drinks a bowl on the way home, and is counted. One bowl has not been taken down today.
          do: Its owner has fainted in a far pool. Finding her before the leeches finish takes <check wis>, and her family will then guide the party through the pools.
        - name: the Moss Lofts
          text: Red bog moss dries on tier upon tier of racks, ready to be baled for dressings. The carrs hear of a war before anyone else does, by the size of the order.
      situations:
        - name: The sweet-blooded boy
          cast: {boy: person he, doctor: resident}
          seen: A boy the colour of candle wax is being carried to a pool in a chair. The water ahead of him is already rippling.
          twists:
            - truth: Leeches come to <boy> as to nobody else, and their sale feeds fourteen relations. He is proud of it, and it is killing him. <doctor> of <doctor.home> has noticed that his leeches cure marsh fever when others do not, and has doubled the order. The cure is in his blood. A few drops would do as well, but nobody has thought to try.
              says: The leeches from <here.way> will cure any fever. It's something in the water.
              fact: Wrong about the cause. It is one boy's blood.
              outcomes:
                - when: The true cure is discovered
                  now: <boy> sits dry and pink, and pricks his thumb for the fevered at <price 10> a time. Word is spreading, and two strangers have already tried to carry him off.
                  news: There is a boy in the carrs whose blood cures fever.
                - when: The boy is taken out of the carrs
                  now: The chair stands empty, and fourteen people wade in place of <boy>. They curse the party. He grinds powders for <doctor>, and is growing.
        - name: The returned jar
          cast: {gatherer: person she, patient: resident}
          seen: A gatherer has set out six jars on a log, with a dead leech in each. She is sniffing them, one after another.
          twists:
            - truth: All six leeches came back dead from the bedside of <patient> in <patient.home>, with a complaint. <gatherer> can smell yew in them, and more in each than the last. A nephew is poisoning the broth, and the patient will die <due>. The gatherer has been called a cheat and forbidden the door.
              says: <patient> is poorly, and it's bad leeches from <here.way> that did it.
              fact: False. The leeches died of the poison in the patient.
              deadline: {days: 12, now: "<patient> is dead, and the leeches are blamed. Nobody will buy from <gatherer>, who has kept the jars and will show them to anyone.", effects: {kill: <patient>}}
              outcomes:
                - when: The poisoning is stopped
                  now: <patient> is well, and a nephew has fled. <gatherer> has her good name, and will try any food or drink for the party on a leech.
                  news: It was yew in the broth, and a leech woman who smelt it.
                - when: The poisoner is stopped and blackmailed
                  now: <patient> mends, and never learns why. A frightened nephew has paid <coins 60> for silence. <gatherer> took half, and keeps a dog in case he comes for her.
      encounters:
        - who: giant leech
          id: broken-from-the-stew
          number: 1d2
          doing: Nosing along a handrail, with a breeder's brass tag through its tail
          clues: ["A wicker pen, burst outward", "A pony standing in the shallows, drained and dying"]
        - who: smuggler
          id: wearing-the-cargo
          number: 1d3
          doing: Faint from loss of blood, with stolen leeches carried alive under their coats
          clues: ["Emptied jars, hidden in an alder root", "Bootprints that wander more and more"]
        - who: giant toad
          id: robbing-the-waders
          number: 1
          doing: Sitting among the waders' baskets and swallowing them one by one, while the owners stand very still
          clues: ["A ball of crushed wicker, coughed up", "A gatherer's shawl, afloat"]
      products:
        - name: carr leeches
          text: A jar from <region> stands in most windows of <town>, to foretell rain. Three leeches cost <price 4>. Put to a fresh bite or sting, they give <term advantage> against its venom, and die.
