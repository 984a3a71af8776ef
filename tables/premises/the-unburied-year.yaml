premises:
  - name: the Unburied Year
    tone: grim
    cast: {warden: person he kin, daughter: person she kin, sexton: person she}
    opening: >-
      Since last harvest the earth has given back everyone who was put into it. They lie on their own graves by dawn,
      cold and perfectly fresh, and fire will not take them. No one has seen one stir, yet every morning finds them
      a little further along the way to <source>.
    history: >-
      The dead of this country have always gone down by one stair, and one family has always swept it. <warden> is the
      last of them, and has a grown daughter, <daughter>. At harvest he shut the gate and hired guards. Nine days later
      <sexton>, who dug the graves of <near>, found her week's work lying on the grass. She has been following the dead ever since.
    gains: The Salters, who lodge the dead for rent. Carters, ropemakers and scavenging beasts. Anyone who was not ready to part.
    suffers: The poor, who must share a room with their dead or watch them go. Heirs and widows, since nobody is dead in law until buried. Murderers.
    rule: >-
      Any person who dies here stays fresh, cannot be burnt or kept under earth, and moves a hundred paces towards <source.name>
      each night that nobody watches. A rope or a shut door holds one; salt holds many. A dead companion can still be raised, however long it takes.
    source:
      name: the Low Door
      where: [high, heath, tundra, desert]
      seen: >-
        A bowl in the land, half a mile across, is paved with the dead. They lie in rings with their heads to the centre,
        where a small stone porch stands with a broom beside it.
      theme: tomb
      tenants: doorkeeper
    outpost: {theme: mine, tenants: body-carter}
    truths:
      - text: >-
          The dead go down behind a guide, the Usher, who comes up for each by name. At harvest it came for <daughter>, who had a
          fever. <warden> chained it to the foot of the stair. With no guide, the dead cannot go down, and crawl to its door. She has been at the last hour of that fever ever since, and he has not told her why.
        endings:
          - name: Break the chain
            how: Strike the Usher's chain with any iron tool, or have <daughter> ask her father for the key.
            price: <daughter> dies within the hour, and so does everyone else who has outlived a wound this year.
            after: The dead go down in one night. <warden> lives, and spends what he has on hunting those who did it.
          - name: Take up the lantern
            how: A living person takes the Usher's lantern and calls the first name.
            price: That person is the Usher for good, and one day comes for each of their friends.
            after: The dead go down in order, over a month. The new Usher may spare one person, and <daughter> will ask to be the one.
      - text: >-
          The country of the dead is full. Its oldest tenants, whom nobody remembers, used to fade and make room; then <daughter>
          found their names cut on the stair and learnt them all by heart, out of pity, and while she remembers them they cannot fade. <warden> knows, and guards the door so that no one else will find out.
        endings:
          - name: Let them be forgotten
            how: Chisel out the names at the foot of the stair, and make <daughter> forget them, by magic or by her death.
            price: Nine thousand souls go out like candles, begging. She will not consent.
            after: The dead go down. The living leave their graves unmarked, so that it shall never happen again.
          - name: Give them the upper air
            how: Carry the tablet of names to a settlement, and have its ruler read it out as a roll of citizens.
            price: That settlement belongs to the old dead from dusk to dawn, for ever.
            after: There is room below, and the dead go down. One settlement bars its shutters at dusk, and leaves its streets to the ghosts.
      - text: >-
          Something is climbing the stair from underneath, and has eaten the older dead on its way. The new dead have come up to stop the
          hole with their bodies, for the sake of their children. <warden> lets them in by night. Every corpse that is roped or salted is missing from the wall.
        endings:
          - name: Let them all go
            how: Cut the tethers in three settlements and open the Salters' mine, so that the wall is finished.
            price: Those dead are spent for ever. None can be raised, and none will be waiting for anyone.
            after: The knocking stops. The ground keeps the next to die, and the bereaved remember who cut the ropes.
          - name: Bring down the stair
            how: Knock out the pillar at the foot of the stair. It takes one person an hour, from the lower side.
            price: That person stays below, alive, with what is climbing.
            after: The bowl falls in. The dead lie still and begin to rot, all at once, and the country has a month of digging.
    endings:
      - name: Salt the door
        how: Help the Salters to bring sixty cartloads to <source> and fill the porch.
        price: Nobody who dies in this country will ever rest, and the Salters will own it within ten years.
        after: The dead stop where they are and move no more. People build round them.
    clock:
      - {day: 12, deed: "The last free salt in <home> is used up, and nothing can be cured or kept.", sign: "Salt is sold by the spoon in <home.name>. Bodies lie along the street, each with a chalk mark to show where it was yesterday.", effects: {dear: <home>}}
      - {day: 30, deed: "The dead of the far farms reach <near> and pile against its walls and doors.", sign: "Carts cannot get into <near.name> for the dead. Food there costs double, and people leave by the roofs.", effects: {close: <near>, dear: <near>}}
      - {day: 75, deed: "Slaughtered animals begin to travel too, and everything that follows the dead closes in on <home>.", sign: "Carcasses are dragging themselves off the butchers' hooks in <home.name>. No meat will cook, and it is not safe to lie down outside the walls.", effects: {roam: <home>}}
      - {day: 125, deed: "The pull takes hold of the old and the sick while they sleep. <near.ruler> is carried off by it.", sign: "The old wake out of doors, dragged there in their sleep, and are tied to their beds. The ruler of <near.name> would not be tied, and was found in a pond.", effects: {kill: <near.ruler>}}
      - {day: 180, deed: "It takes hold of every sleeper. <near> is abandoned.", sign: "The people of <near.name> have given up walking home each morning. Any camp without a watch wakes a hundred paces from its fire.", effects: {empty: <near>}}
      - {day: 230, deed: "Seed is refused like everything else that is buried.", sign: "Whatever was planted or stored in the earth at <home.name> lay on top of it at dawn, and the birds have had it.", effects: {dear: <home>}}
      - {day: 280, deed: "The dying cease to die, everywhere. <home.ruler> orders them put out of earshot, and is overthrown.", sign: "A man crushed by a cart in <home.name> is still asking for water a month later. The ruler who had him walled up has been driven out.", effects: {depose: <home>}}
      - {day: 325, deed: "The dead of other countries begin to arrive, and bury the ways into <home>.", sign: "Corpses in foreign shrouds lie ten deep across the road to <home.name>. From the roofs there is no end to them.", effects: {close: <home>, dear: <home>}}
      - {day: 360, deed: "The first of the dead can get no nearer to <source>, and the rest climb on them. The heap grows daily, with the dead of every age. The living give up the ground, and build on stilts.", sign: "There is a new hill at <source.name>, and it is made of corpses. In <home.name> they have stopped tying their dead, and only leave the door open."}
    hooks:
      - >-
        A widow of <home> slept one night too soundly, and her husband has gone, with the deeds of the farm sewn into his shroud. The Salters'
        carters took him off the road to <outpost>, <outpost.way>. She will give a room for life to whoever brings him home.
      - >-
        <sexton>, a gravedigger with no work, has chalked on the inn floor the line taken by every corpse from <home>. She needs the same
        bearing from <near>, <near.way>. Two others went to take it, and were killed by the Salters, who profit from the unburied dead.
    bans: [zombie, skeleton, funeral, graveyard, churchyard, burial, gravedigger, sexton, pyre, new grave, fresh grave, rotting corpse, buried him, buried her, undertaker, shallow grave, bury the body, are buried in, lie in a trench]
    pieces:
      world-names: [{id: lych, text: the Lych Country}, {id: sleepers, text: the Sleepers' March}, {id: wake, text: the Long Wake}]
      landmarks:
        - name: the Seven Graves
          needs: [faint]
          text: Seven graves have been dug in a row, each deeper than the last and the seventh capped with a millstone. The ground has given the same dead man back from each in turn. He lies on top of the millstone.
          do: Like all this year's dead, he travels when nobody watches. His sons, who drag him back daily, are asleep nearby, worn out. Left for a night, he slides a hundred paces straight towards <source>.
        - name: the Cold Fire
          needs: [faint]
          text: A whole winter's fuel has burnt here, down to a ring of white cinders. A dead woman lies in the middle of it in the remains of a dress. Fire will not take this year's dead, and her eyelashes are not even singed.
          do: Her husband burnt all his fuel, and then his furniture, and is about to put their cottage to the torch with her inside. If stopped, he gives his mule to anyone who will find out why the dead cannot rest.
        - name: the Roof Graves
          needs: [faint, settled]
          text: Three cottages keep their dead on the thatch, sewn in sacking, where the dogs cannot get at them. The bundles were laid along the ridges. All have slewed round to point <source.direction>.
          do: The dead are being drawn to <source>. A bearing taken here, and another from any corpse a few hexes off, fix it on the map. One bundle is about to slide off, and its old widower begs help to lash it.
        - name: the Drag Marks
          needs: [faint]
          text: Five shallow grooves cross the ground side by side, each as wide as a pair of shoulders. They run <source.direction> and turn aside for nothing. A scrap of shroud has caught on a stone.
          do: The grooves were left by a dead family of five, who slide towards <source> whenever nobody watches. They lie an hour further on. The smallest has fallen behind. Carry her up to the rest, and no scavenger troubles that night's camp.
        - name: the Widow's Camp
          needs: [faint]
          cast: {widow: person she}
          text: A line of old campfires stretches back out of sight, a hundred paces apart. At the newest sits <widow>, beside her dead husband. He slides that far each night, and she has moved camp with him since harvest.
          do: The dead move only when nobody is looking. Watch him for a night, so that she can have a day's rest, and she gives her ring, worth <coins 20>. His track points straight at <source>.
        - name: the Tether Post
          needs: [faint]
          text: A dead herdsman is tied by the ankle to a post, on twenty feet of rope. He is straining <source.direction>, like all this year's dead, and the rope is as tight as a bowstring. His dog has worn a path between him and the nearest water.
          do: Cut him loose and the dog, having nothing left to guard, follows whoever did it. It growls at any corpse that is possessed by a spirit.
        - name: the Spade Heap
          needs: [faint]
          text: The diggers of three parishes have thrown their spades on a heap and gone to look for other work. A board on top reads THE GROUND WILL NOT KEEP THE DEAD. DO NOT ASK US AGAIN.
          do: The spades are sound, and free. On the back of the board, <sexton> has written that every corpse is creeping towards <source>, and that she has gone after them and wants help.
        - name: the Salters' Stage
          needs: [faint]
          text: A roofed platform stands inside a thick white ring of salt. Nine corpses wait on it for the cart, labelled at the toe. On the <source.direction> side, three have crowded right up to the line.
          do: A sack of salt is kept under the boards. The dead cannot cross salt, and it will ring one camp or one corpse for a week. If it is taken, these nine slide away after the next rain, and their families hunt the thief.
        - name: the Watching Stool
          needs: [faint]
          text: Under an awning, a girl of twelve stares at her dead mother while her brother sleeps. The dead cannot leave while someone looks at them. The children have kept it up for months, and lost four yards.
          do: The children are worn out and nearly starving. A rope or a ring of salt would hold the body as well, but nobody has told them. Shown that, they lead the party to their mother's hidden <coins 15>, and offer half.
        - name: the Empty Gibbet
          needs: [faint]
          text: A hanged man stands out sideways from his gibbet like a flag in a gale, feet to the <source.direction>. There is no wind. He is being pulled, like all this year's dead. The post has begun to lean.
          do: The post will fall on whoever climbs it, for <damage 1d6>, unless it is propped. He was hanged for a robbery, and a map in his boot leads to the loot, <coins 60>.
        - name: the Stopped Wall
          needs: [faint]
          never: [wet]
          text: Eight corpses, creeping <source.direction> by night, have fetched up against a long boundary wall. Someone has been along it with a hammer and knocked a low hole in front of each head.
          do: The holes were made by the Unbinders, who hold that the dead must be let go. The farmer's own wife is among the eight, and he offers a week's board to anyone who will wall them up again before dark.
        - name: the Handbill Stone
          needs: [faint]
          text: A boulder is pasted all over with notices for the strayed dead. GREY BEARD, BLUE SHROUD, LEFT US AT MIDWINTER. Travellers have written underneath where they passed each one, and how he looked.
          do: Plotted on a map, the sightings make lines that meet at <source>. It takes a shift and <check int>.
        - name: the Ferry of the Dead
          needs: [faint, river]
          text: This year's dead, who creep along by night, slide into <river> on one side and out on the other. Six are caught among the stones on the bottom. Nobody downstream will drink.
          do: The bodies do not rot, and the water is wholesome, but the farms below are going thirsty. Freeing the six takes a shift and <check str>. The farmers lend a boat in thanks.
        - name: the Iron Coffin
          needs: [faint]
          text: A rich man's iron coffin lies on the surface at the end of a furrow two miles long. Its head end has been polished bright by the journey. Mourners' ribbons still trail from the handles.
          do: Opening it takes <term force>. He wears a chain worth <coins 90>. The dead all creep towards <source>, but if robbed he turns after the thief instead, at a hundred paces a night, and his heirs follow the furrow.
        - name: the Unquiet Yard
          needs: [faint]
          text: Every grave in a small walled cemetery is neat and undisturbed, and the twelve newest have their owners lying on top. The gate has been tied shut. Three more have crept up against it in the night.
          do: Opening the gate lets them all slide away towards <source>. The woman who tied it has a daughter there, and sleeps against the post with a sickle. She gives a sack of meal for a stronger rope.
        - name: the Staked Field
          needs: [middle]
          cast: {keeper: person}
          text: Sixty dead are pegged out in rows, and every rope points <source.direction>. <keeper> works along them with a pot of grease, seeing to the ankles. The pegs have to be driven again each week.
          do: One rope has been untied, and footprints lead away. A spirit has got into that corpse, and is walking it home to its widow to drink her blood. <keeper.first> gives rope and a sack of salt to have it stopped.
        - name: the Meeting of the Ways
          needs: [middle]
          text: Dozens of drag marks come in from all sides and join into one smooth trough, a yard wide. The dead in it have fallen into single file. They leave a gap for those who are joining.
          do: The trough runs straight to <source>, and a party that follows it cannot get lost. Anyone who sleeps in it is pushed along by the dead, and wakes a hundred paces from their gear.
        - name: the Dead Men's Stile
          needs: [middle]
          text: A ramp of planks has been built over a gully so that the dead, who creep along by night, will not collect in it. A shelf beside it holds flowers, combs and clean linen, for anyone who cares to tidy a stranger.
          do: Whoever spends a shift washing the dead here has <term advantage> on the next roll that would kill them if it failed. It works once for each person.
        - name: the House in the Way
          needs: [middle]
          text: A farmhouse stands in the path of the dead, with its front and back doors taken off. Corpses slide through the kitchen every night. The children sleep in the loft, and have stopped speaking.
          do: The family have seen every corpse that passed since harvest, and can say when any one went by. They give bed and board for a shift's help in building a wall to turn the dead aside.
        - name: the Beaten Army
          needs: [middle]
          text: Both sides of a border skirmish are creeping <source.direction> by night, some two hundred corpses with the arrows still in them. They have kept their ranks. Looters have taken only the boots.
          do: There are spears and mail for the taking. The pull on the dead has got into the mail, and its wearer slides ten paces towards <source> while asleep.
        - name: the Starving Crows
          needs: [middle]
          text: Hundreds of carrion birds stand about among the travelling dead, too weak to fly. Flesh that will not rot will not nourish either. They turn to look at anything that is still warm.
          do: The birds mob anyone who is bleeding or lies down, for <damage 1> a round. One ration, scattered, draws them off. Fed for a day, a few follow the party and cry out when anyone approaches.
        - name: the Toll of Shrouds
          needs: [middle]
          text: A thicket of iron hooks has been set across the path of the dead at ankle height. It strips them as they pass. On the far side they go on naked, and a shed is stacked with folded linen.
          do: A rag dealer set the hooks, and sells the shrouds back to new mourners. The shed holds <coins 50> in linen and grave goods. She offers half to keep it quiet, since the families would hang her.
        - name: the Lovers' Knot
          needs: [middle]
          text: Two corpses from different villages have met on the way, and their fingers have become tangled. They go more slowly than the others, who part and pass on both sides.
          do: They were lovers whose families kept them apart. A brother of each has come with a hatchet to part the hands, and neither can bring himself to do it. They will abide by whatever the party says.
        - name: the Sexton's Pegs
          needs: [middle]
          text: Numbered pegs mark where one dead boy lay on each of ninety mornings. The gaps between them grow steadily longer. A spade stands at the last peg, with the name <sexton.first> burnt into its handle.
          do: A notebook is tied to the spade. <sexton>, a gravedigger, has reckoned that the pull of <source> on the dead doubles every season, and will take hold of living sleepers within the year.
        - name: the Procession
          needs: [strong]
          text: The dead lie head to heel in a column six wide, from one skyline to the other. It makes a sound at night like a long breath drawn over gravel.
          do: The column creeps on by night. Whoever lies down in it is carried along, and passes the guards of <source> unseen. Each sleeper must <save wis> or be unable to rise until dragged clear.
        - name: the Slaughterman's Yard
          needs: [strong]
          text: Nothing can finish dying here. A pig that was stuck a month ago still walks round its pen. The slaughterman has hung up his knives and sits with his back to it, weeping.
          do: The nearness of <source> keeps it alive. Carried a day's walk away, it would die. The slaughterman has a son in the house in the same state, gored by a bull, and begs the party to take them both.
        - name: the Leaning Country
          needs: [strong]
          text: Everything dead leans <source.direction> here, down to the dry stalks and the fence posts. Leather straps lift from the pack and point. Fallen leaves creep along the ground in files.
          do: The pull is towards <source>, so nobody can get lost here. Arrows and other dead wood swerve that way, and shots across the pull have <attack -2>. Anything dropped creeps off in the night.
        - name: the Warden's Line
          needs: [strong]
          text: White poles stand at every fifty paces, each with a board that says THE LIVING TURN BACK. The dead pass between them. Some of those nearest the poles have crossbow bolts in their backs.
          do: The poles mark the ground of <warden>, who has shut the gate of <source>. 1d4 of his guards pass each hour, and shoot anyone upright beyond the line. They do not look twice at someone lying among the dead.
        - name: the Drift
          needs: [strong]
          text: The dead have met a low cliff and heaped against it, twenty feet deep, until the latest can slide over the top. Those at the bottom have their arms braced.
          do: The heap can be climbed like a stair. From its top the whole wheel of the dead is in view, with <source> at the hub and the guards' rounds plain to see.
        - name: the Waiting Tents
          needs: [strong]
          text: The mortally sick have had themselves carried here, where nobody can finish dying. Their tents cover an acre. It is very quiet, and those who brought them have mostly gone home.
          do: A character who would die in this hex lingers at 0 <term hp> instead, awake, until healed or carried out of it. The sick beg to be carried out, and give what they have for it.
        - name: the Last Milestone
          needs: [strong]
          text: A knee-high stone, worn to a stump, is cut with a downward arrow. Every one of the passing dead has a hand out to touch it. All their eyes are open from here on.
          do: The stone marks the last stretch before <source>. Past it the dead can see. A corpse that is asked a question here answers yes or no with its eyes, once, while the asker looks away and back.
      situations:
        - name: The returning witness
          needs: [faint]
          cast: {killer: person, town: settlement}
          seen: <killer> is dragging a dead man along by the heels, away from the path that he has worn. Both look as if they have done this many times.
          twists:
            - truth: <killer.first> killed him over a boundary, and the ground will not keep him. Like all the dead he creeps towards <source> by night, and his way runs down the main street of <town>. <killer.first> has hauled him back every day for five months, can no longer stand upright, and begs the party to carry him round the far side.
              secret: The dead man's fist is closed on a button from the killer's coat.
              says: Somebody's out by <here.landmark> every dawn, <here.way>, hauling a sack. Smuggling, I'd say.
              fact: Wrong. It is <killer>, with a murdered neighbour.
              outcomes:
                - {when: The body is carried round the town, now: 'A worn path ends at a hut, where <killer> sleeps most of the day. <killer.first> will hide the party or swear to anything for them, and fears them.'}
                - {when: The dead man is allowed down the street, now: '<killer> has been hanged, and is travelling a month behind the neighbour. The widow has both fields, and lends the party a horse.', news: 'A murdered man came down the street at <town.name>, with the proof in his fist.', effects: {kill: <killer>}}
        - name: The slow courier
          needs: [faint]
          seen: A dead man in a grey tabard lies at the end of a drag mark. All the other dead are creeping <source.direction>, but he is going the opposite way. A letter case is strapped to his chest.
          twists:
            - needs: [truth-1]
              truth: He was a guard at <source>, and is struggling against the pull to finish his errand. The letter, from <warden> to any physician, begs a cure for his daughter, who has been at the point of death since harvest. It also orders heavier chain, for he has chained up the guide of the dead to keep her alive.
              outcomes:
                - {when: The letter is taken to a physician, now: 'The courier has turned round and joined the rest. A physician waits by his track with a bag, and will take the party through the guards of <source> as bearers.'}
                - {when: The letter is kept or destroyed, now: 'The courier has left his road, and comes a few yards after the party each night. The letter''s seal will pass one person into <source>.'}
            - needs: [truth-2]
              truth: He was a guard at <source>, and is struggling against the pull to finish his errand. The letter, from <warden> to any apothecary, asks for a drug that will make his daughter forget a list of names. She has learnt those of the oldest dead, so they cannot fade, and there is no room below for more.
              outcomes:
                - {when: The letter is taken to an apothecary, now: 'The courier has turned round and joined the rest. A phial has been left on his chest for the party to carry to <source>. It would wipe out all her memory, even speech.'}
                - {when: The letter is kept or destroyed, now: 'The courier has left his road, and comes a few yards after the party each night. The letter''s seal will pass one person into <source>.'}
            - needs: [truth-3]
              truth: He was a guard at <source>, and is struggling against the pull to finish his errand. The letter, from <warden> to every ruler, says CUT THE DEAD LOOSE. SOMETHING IS CLIMBING OUR STAIR, AND THEY ARE COMING TO WALL IT IN. The Salters, who are paid to hold the dead, put the knife in his back.
              outcomes:
                - {when: The letter is read to a ruler, now: 'The courier has turned round, and is overtaking the other dead. More pass each day with cut ropes on their ankles. The Salters are asking who found him.', news: 'There''s a letter from the Low Door, saying to cut them all loose.'}
                - {when: The letter is sold to the Salters, now: 'The courier lies in a ring of salt with his case empty and his eyes open. A carter guards him, and gives the party salt whenever they ask.'}
        - name: The kept child
          needs: [faint]
          cast: {mother: person she}
          seen: A lone cottage has salt along every sill. Through the window, <mother> can be seen brushing the hair of a small boy who sits very still.
          twists:
            - truth: He drowned in autumn and looks as he did that morning. <mother.first> has sold everything for salt, which stops him from creeping away like the other dead. She has heard that some people mean to make graves hold again, and asks each traveller, pleasantly, whether they are among them. She has hemlock for those who say yes.
              says: There's a woman <here.way> whose boy drowned and got better.
              fact: False. <mother> keeps him in salt, and will kill anyone who means to lay the dead to rest.
              outcomes:
                - {when: She is brought to let him go, now: 'The sills are swept. <mother> walks beside a small drag mark, not far off yet, and has given the party her hemlock and her last sack of salt.'}
                - {when: She is given salt and left with him, now: <mother> still brushes the boy's hair. She shelters the party gladly. The corpses of two travellers whom she poisoned are creeping away from the back door.}
        - name: Free passage
          needs: [faint]
          cast: {runner: person, town: settlement}
          seen: A stout corpse in a good shroud lies at the end of a long drag mark. Something shines through a split in the stitching. Somebody is watching it from cover, a long way off.
          twists:
            - truth: <runner> sews stolen silver into the dead outside <town> and collects it weeks later, when they have crept past the toll. This one holds <coins 120>. The corpse is the father of <town.ruler>, who has riders out. <runner.first> knows every track of the dead, and will turn guide to avoid the rope.
              says: The dead are robbing us now. One was seen by <here.landmark>, <here.way>, with silver in its shroud.
              fact: Half true. <runner> smuggles stolen silver in them.
              outcomes:
                - {when: The smuggler is spared and taken as a guide, now: '<runner> camps beside the track of the dead, and will lead the party along it unseen, or send anything small to <source> in a shroud.'}
                - {when: The smuggler is handed to the riders, now: 'A stout corpse travels under a canopy, with a guard from <town> who salutes the party. <runner> follows on the bare ground, with a rope''s mark.', news: They've hanged the one who was sewing silver into the dead., effects: {kill: <runner>}}
        - name: The one who stayed down
          needs: [faint]
          cast: {hermit: person}
          seen: A crowd has camped round a single grave, a month old, that has nobody lying on it. <hermit> is selling its earth by the cupful.
          twists:
            - truth: Everywhere else the ground gives back the dead, so people have carried theirs here for days. The grave is empty; <hermit.first> dug it to give a dying sister hope, and has not dared to stop. Two hundred mourners are digging, and will bury all their dead together <due>. When the bodies are back on top at dawn, they will kill <hermit.first>.
              says: There's ground <here.way>, by <here.landmark>, that still takes them. We're saving up to go.
              fact: False. <hermit> dug an empty grave.
              deadline: {days: 3, now: 'Ninety dead lie on ninety new graves. One more, badly broken, lies on the old one. The mourners have no food for the way home, and rob those who pass.', news: "A hermit sold graves that would keep the dead down. They did not, and the mourners have killed the seller.", effects: {kill: <hermit>}}
              outcomes:
                - {when: The crowd is told the truth and talked down, now: 'The mourners have stayed, and watch each other''s dead by turns. <hermit> carries their water. They will watch a body for the party, for as long as need be.'}
                - {when: The grave-maker is smuggled away, now: Trampled graves surround an empty one. <hermit> hides nearby and will do anything for the party. The mourners believe that strangers stole the virtue from the ground., news: 'There was ground that took them, until some strangers meddled with it.'}
        - name: The question
          needs: [faint]
          cast: {priest: person}
          seen: <priest>, a priest, has laid out an alphabet of pebbles in a wide arc before a dead woman's head, and is sitting with <priest.his> back to her.
          twists:
            - needs: [truth-1]
              truth: The dead creep by night, and she can swerve to touch one letter each time. So far she has spelt NOBODY CAME FOR M. She means the guide of the dead, who is chained under <source>. <priest.first> is going blind, and needs someone to take the message to the gravedigger <sexton>, last seen at <near>.
              outcomes:
                - {when: The message is carried to the gravedigger, now: '<priest> sits blind among the pebbles, and blesses the party''s wounds. <sexton> has sent word that someone used to fetch the dead, and must be shut up at <source>.'}
                - {when: The party stays to read the rest, now: 'The dead woman has gone on. <priest> repeats her words to all comers, NOBODY CAME FOR ME, I HEAR HIS CHAIN.'}
            - needs: [truth-2]
              truth: The dead creep by night, and she can swerve to touch one letter each time. So far she has spelt NO ROOM SHE KEEPS TH. She means that the underworld is full, because <daughter> keeps the oldest dead from fading. <priest.first> is going blind, and needs someone to take the message to the gravedigger <sexton>, last seen at <near>.
              outcomes:
                - {when: The message is carried to the gravedigger, now: '<priest> sits blind among the pebbles, and blesses the party''s wounds. <sexton> has sent word that the only woman at <source> is the warden''s daughter.'}
                - {when: The party stays to read the rest, now: 'The dead woman has gone on. <priest> repeats her words to all comers, NO ROOM, SHE KEEPS THE OLD ONES, SHE MEANS WELL.'}
            - needs: [truth-3]
              truth: The dead creep by night, and she can swerve to touch one letter each time. So far she has spelt LET GO I AM LATE IT CLIM. She means that a monster is climbing up under <source>, and the dead are going to wall it in. <priest.first> is going blind, and needs someone to take the message to the gravedigger <sexton>, last seen at <near>.
              outcomes:
                - {when: The message is carried to the gravedigger, now: '<priest> sits blind among the pebbles, and blesses the party''s wounds. <sexton> has sent back a pair of shears, and the words, Then let her go.'}
                - {when: The party stays to read the rest, now: 'The dead woman has gone on, very fast. <priest> repeats her words to all comers, I AM LATE, IT CLIMBS, SEND EVERYONE.'}
        - name: The deserter
          needs: [middle]
          cast: {guard: person}
          seen: Someone in a grey tabard is lying among the travelling dead with eyes shut, and sweating.
          twists:
            - needs: [truth-1]
              truth: <guard> deserted from the guard of <source>, and hides whenever anyone comes. For food and an escort to <home>, <guard.he> gives up the tabard and tells what is there. The warden has chained up the tall guide who leads the dead down, so that it cannot fetch his sick daughter.
              outcomes:
                - {when: The deserter is brought home, now: 'A gap in the file of the dead marks the place. <guard> is in <home>, and has drawn the party the way to the sickroom.'}
                - {when: The deserter is given back to the guards, now: 'A doorkeeper is posted here, who lets the party by once. It is <guard>, whose throat was cut for deserting, but who cannot die so near <source>.'}
            - needs: [truth-2]
              truth: <guard> deserted from the guard of <source>, and hides whenever anyone comes. For food and an escort to <home>, <guard.he> gives up the tabard and tells what is there. The warden's daughter recites the names of the oldest dead all day, so that they cannot fade, and no room is left below for the new.
              outcomes:
                - {when: The deserter is brought home, now: 'A gap in the file of the dead marks the place. <guard> is in <home>, muttering thirty of the old names, and can teach them. Their owners owe the speaker a favour.'}
                - {when: The deserter is given back to the guards, now: 'A doorkeeper is posted here, who lets the party by once. It is <guard>, whose throat was cut for deserting, but who cannot die so near <source>.'}
            - needs: [truth-3]
              truth: <guard> deserted from the guard of <source>, and hides whenever anyone comes. For food and an escort to <home>, <guard.he> gives up the tabard and tells what is there. The guards stack the dead like bricks across the stair, to hold back something that is climbing it and eats through them every night.
              outcomes:
                - {when: The deserter is brought home, now: 'A gap in the file of the dead marks the place. <guard> goes about <home> at night cutting tethers, and will tell anyone why.'}
                - {when: The deserter is given back to the guards, now: A grey tabard hangs on a pole. <guard> has been built into the wall under <source>. Its guards count the party as friends., effects: {kill: <guard>}}
        - name: The press gang
          needs: [middle]
          cast: {carters: group body-carter, son: person he}
          seen: <carters> are forking the travelling dead on to a wagon. A young man is holding on to one of the bodies, and being beaten.
          twists:
            - truth: The carters work for the Salters, who seize the creeping dead, store them in salt and bill the families. <son> has walked beside his dead mother for nine weeks because she asked to be let go, and he will die before he gives her up. The wagon's way-book shows the road to <outpost> and the word for its gate.
              says: The Salters are gathering in the strays by <here.landmark>, <here.way>, out of pure charity.
              fact: They gather them, and hold them to ransom.
              outcomes:
                - {when: The carters are driven off, now: 'A wagon lies on its side, and its load has gone on. <son> walks beside his mother, and will leave her for a week to help the party against <outpost>.'}
                - {when: The carters are left to their work, now: 'A young man''s corpse is travelling alone, with one hand held out to the side. The carters nod to the party, and will give them a lift to <outpost>.', effects: {kill: <son>}}
        - name: The sexton's camp
          needs: [middle]
          seen: A grey woman with a digger's shoulders has roped herself to a stake for the night. Her tent is full of string, pegs and maps.
          twists:
            - truth: <sexton>, a gravedigger, has traced the creeping dead to <source>, whose guards shot her through the heart. Nobody can finish dying so near that place, but she will drop dead if she goes home. She gives her map of the guards' rounds to anyone who swears to bury her properly afterwards.
              secret: She has no pulse, and wakes at the end of her rope.
              says: Old <sexton.first> the gravedigger went off to follow the dead. She's by <here.landmark>, <here.way>, if she's alive.
              fact: <sexton> is there, and knows the way in. She has a mortal wound, and cannot leave.
              outcomes:
                - {when: The party swears to bury her, now: '<sexton> has dug her own grave here, very square, and sits by it keeping her map of the guards up to date for the party.'}
                - {when: She is taken towards home, now: 'The tent stands empty, with her maps in it. <sexton> fell at the edge of the hex, and is travelling back, passing her own pegs.', effects: {kill: <sexton>}}
        - name: The wrong way round
          needs: [middle]
          cast: {thing: creature lodger, wife: person she}
          seen: A man in a shroud is walking, upright, against the stream of the dead. <wife> has him by the arm, and is laughing and crying.
          twists:
            - truth: She thinks that her husband has got better. His corpse is possessed by <thing>, a spirit that wants a home and means to pass for him. It must have a pint of warm blood each week. She will have it home in <near> <due>, with her four children.
              says: One of them got up! By <here.landmark>, <here.way>. So they might all get up, if we only wait.
              fact: False. <thing.a> is inside him.
              deadline: {days: 6, now: 'Two sets of footprints lead to <near>, where <wife> keeps her shutters closed. Her husband is much admired. The children are pale, and wear scarves over the bites.', news: 'A dead man has walked home to <near.name>, and taken up his trade.'}
              outcomes:
                - {when: The thing is driven out of him, now: '<wife> sits by a corpse with salt in its mouth. She says that she knew, and that it was kinder than he had been. She will not forgive the party.'}
                - {when: It is bound to live on beasts' blood, now: '<wife> keeps goats here, and the spirit in the corpse lives on their blood. It can tell the party which corpses are worn by its kind.'}
        - name: The dam
          needs: [middle]
          cast: {reeve: person}
          seen: Farmers are building a wall of turf and salt across the path of the dead. Some three hundred bodies have already banked up behind it.
          twists:
            - truth: <reeve> means to turn the dead away from the only sweet spring for miles. The new course will take them through the middle of <near>, whose people do not know yet and would come with billhooks. The wall will be finished <due>. Both sides would accept a third course, but something dangerous lairs on it.
              secret: The third course crosses the ground of <beasts>.
              cast: {beasts: lair}
              deadline: {days: 9, now: 'The wall has turned the dead, and the spring runs clean. <reeve> was killed defending it, and the farmers stand guard with scythes against <near>.', news: 'Three hundred dead have come down on <near.name> at once, and stopped the road.', effects: {kill: <reeve>, close: <near>}}
              outcomes:
                - {when: The third course is cleared, now: 'The dead go round by a new trough, harming nobody. <reeve> keeps the spring, and a bed beside it for the party.', effects: {clear: <beasts>}}
                - {when: The wall is broken, now: 'The dead slide through the spring, and nobody will drink. <reeve> carts water from <near>, whose people feast the party and charge the farmers by the bucket.'}
        - name: The duellists
          needs: [strong]
          cast: {one: person he, two: person he}
          seen: Two men sit back to back, each with the other's sword through him. Both are alive, and grey with pain.
          twists:
            - truth: <one> and <two> ran each other through months ago, but nobody can finish dying so near <source>. The pain has never lessened. They have scouted its guards, and will walk in front of the party as shields. <one.first> wants the dead laid to rest, and to die with them. <two.first> is afraid to die, and means to betray the party at the door.
              outcomes:
                - {when: The one who longs for an end is carried away to die, now: "<two> smokes alone, and has grown afraid of the quiet. He gives the party a plan of the guards' rounds, with one post left out.", effects: {kill: <one>}}
                - {when: The traitor is found out and left behind, now: '<two> is pinned to the ground here by one sword, and shouts for the guards when anyone passes. <one> waits out of earshot to lead the party in.'}
        - name: The warden's market
          needs: [strong]
          cast: {guards: group doorkeeper}
          seen: <guards> wait beside a handcart at a white pole, where a pedlar is setting down goods and backing away.
          twists:
            - needs: [truth-1]
              truth: This is how <source> is supplied. The load is ice for the fever of <daughter>, and chain to hold the guide of the dead, who came to fetch her. The pedlar has been told to bring a physician next time or not come back, and will swear that any of the party is one.
              outcomes:
                - {when: One of the party goes in as the physician, now: 'The guards at the white pole pass the party through to <source>, and ask each time how the patient does. <warden> expects a cure.'}
                - {when: The supplies are stopped, now: 'The handcart lies broken. With no ice for the fever, <warden> comes to the pole himself each dusk, with two guards and the key round his neck.'}
            - needs: [truth-2]
              truth: This is how <source> is supplied. The load is honey for the throat of <daughter>, who recites the names of the oldest dead all day, so that they cannot fade and make room for the new. The pedlar has been told to bring a hedge wizard who can take away memories, and will swear that any of the party is one.
              outcomes:
                - {when: One of the party goes in as the wizard, now: 'The guards at the white pole pass the party through to <source>. <warden> expects his daughter to be cured of remembering, without her knowledge.'}
                - {when: The supplies are stopped, now: 'The handcart lies broken. With no honey, <daughter> is losing her voice, and <warden> comes to the pole each dusk to beg.'}
            - needs: [truth-3]
              truth: This is how <source> is supplied. The load is props and mortar, for a wall of corpses that holds back something climbing from below. The wall is short of hands, and the pedlar will take in anyone who agrees to work on it.
              outcomes:
                - {when: The party goes in as masons, now: 'The guards at the white pole pass the party through to <source>, and hand each a trowel and two plugs of wax.'}
                - {when: The supplies are stopped, now: 'The handcart lies broken, and the ground jumps every minute or so. The guards have begun to shoot travellers, to add their bodies to the wall.'}
        - name: The old dead
          needs: [strong]
          seen: A brown corpse in the ornaments of another age sits against a stone, with its back to the way that the rest are going. Its track shows that it came from there.
          twists:
            - needs: [truth-1]
              truth: It is one of the long dead, and has climbed out of <source> to see why nobody new has come. It speaks to anyone who puts a coin in its mouth. It passed the Usher, who should lead the dead down, chained on the stair. Any living person could take the Usher's lantern and its office. It wants to be carried back.
              outcomes:
                - {when: It is carried back down, now: A bronze armlet lies by the stone. The dead on the stair of <source> draw in their limbs for whoever wears it.}
                - {when: It is taken to speak before the living, now: 'The old corpse is enthroned here under an awning, and crowds feed it coins. They know about the chain now, and are gathering hammers.', news: 'One of the old dead has come up, and says that Death is in irons.'}
            - needs: [truth-2]
              truth: It is one of the long dead, squeezed out of the overfull underworld beneath <source>. It speaks to anyone who puts a coin in its mouth. It had almost faded, and was glad to, when <daughter> began reciting its name. She keeps thousands from fading in that way. It asks the party to make her stop.
              outcomes:
                - {when: The party swears to silence her, now: 'The old corpse waits against its stone. It has told the party its name, which <daughter> will stop to hear, and a message to go with it.'}
                - {when: It is persuaded to bear with living, now: 'The old corpse has turned to face the sunrise. For a coin it tells what stood in any place in its day, and what was buried there.'}
            - needs: [truth-3]
              truth: It is one of the long dead, and fled up the stair of <source> from a monster that has bitten away all below its ribs. It speaks to anyone who puts a coin in its mouth. It says that the monster has eaten all the rest and is climbing, and that the new dead are going to wall it in with their bodies.
              outcomes:
                - {when: It is carried back to the wall, now: 'A bronze armlet lies by the stone. Before it was built in, its owner told the party that the climber shrinks from the sound of a newborn.'}
                - {when: It is taken to speak before the living, now: 'Half a corpse is propped here under an awning. People come, hear it, and go home to cut their ropes. The Salters have put a price on its jaw.', news: 'One of the old dead has come up, bitten in two, and says to let ours go.'}
      settlement-looks:
        - {id: shed, features: [long-house], text: "The biggest building in <town> is new, windowless and white with salt. The dead are kept there. Its <source.direction> wall has been shored up twice against their pull."}
        - {id: ropes, text: "A rope runs in at the window of every third house, tight as a harp string, from a stake in the yard. The dead are tethered at home here, or they would creep away. People step over the ropes without looking."}
        - {id: lane, plan: grid, text: "A lane has been cleared straight through <town>, at the cost of two houses, to let the dead go by. Plank bridges cross it. Mourners drop flowers from them."}
        - {id: watch, text: "Everyone in <town> is red-eyed. Their dead lie in the square under lamps, and the whole place takes turns to stare at them so that they cannot leave."}
        - {id: black, text: "All <town> is in mourning clothes, worn to rags, since custom forbids taking them off before the burial. The carpenter has given up coffins and makes sledges."}
      streets-by-day:
        - id: in-the-road
          text: A dead woman lies across <street>, where she got to in the night. Carts go round. Her husband is too old to carry her home again, and begs the party's help.
        - id: rent
          text: The Salters, who store the dead for rent, are putting a dead child out on the step, for arrears of <price 6>. The father is trying to pay with a chair.
        - id: stranger
          text: A dead man in foreign armour has come through the place, a hundred paces a night, and is nearly out of it. Nobody has dared take his purse, which holds <coins 45>.

      streets-by-night:
        - id: blink
          text: A girl sits staring at her dead brother by a candle, and has done for three nights. She begs someone to take over for an hour. The dead move when unwatched, and if they look away he slides out of the door.
        - id: cutter
          text: Someone is going from yard to yard, cutting the ropes that tether the dead. She says that they are needed elsewhere. She has walked beside one as far as <source>, and will tell what she saw.

      products:
        - name: salt
          text: It is <price 5> a bag in <town>, and kept under lock. A bag poured in a ring holds the dead for a week, or until rain.
        - name: tethers
          text: Soft ankle straps with a stake and a name tag are <price 2> in <town>. Travellers wear one, so that their corpse can be tied up and known.

      troubles:
        - id: heirs
          text: No one inherits until the dead are buried, so a third of the fields lie unsown. <town.ruler> could change the law, but holds office only as deputy for a dead mother, and would lose it to a cousin. The last day for sowing falls <due>, and the hungry have begun to talk of the cousin.
          deadline: {days: 21, now: 'A third of the fields of <town> have gone to weed. The cousin was carried in by a mob, too late to help, and the old ruler''s friends are arming.', news: 'They''ve turned out their ruler at <town.name>, and there''s no bread there.', effects: {depose: <town>, dear: <town>}}
          outcomes:
            - {when: The ruler is brought to change the law, now: 'The fields of <town> are sown, and the cousin governs. The old ruler ploughs with the rest, and is listened to more than before.', effects: {depose: <town>}}
            - {when: The heirs are led to sow without right, now: 'The heirs of <town> work their dead parents'' land under arms, and feed the party free. The law has them all down as thieves, with the party at the head.'}
        - id: salt
          text: All the salt has gone to hold the dead, and there is none to cure the winter's meat. The Salters have plenty at <outpost>. Ten sacks would save <town>; so would turning its dead loose, and the two parties have started carrying cudgels.
          outcomes:
            - {when: Salt is brought from the mine, now: <town> has hams in its chimneys and its dead in their rings. The party eats free. A Salter has come to ask where the sacks came from.}
            - {when: The dead are turned loose, now: '<town> has meat for the winter, and grooves leading out of every yard. Half its people thank the party. The rest have followed their dead, or mean to be revenged.', news: 'They''ve let their dead go at <town.name>, to save the salt for their meat.'}
        - id: cellar
          cast: {host: person}
          text: Four strangers have been given back by the ground of the inn yard, one after another, with their throats cut. <host>, the ostler, did it for their purses. The crowd has settled on a simple-minded pedlar, who is to hang <due>.
          deadline: {days: 4, now: 'A pedlar''s corpse is leaving <town>, behind the four. <host> is still ostler, takes note of heavy purses, and now hides the bodies in a ring of salt.', news: 'They''ve hanged a pedlar at <town.name>, for four murders.'}
          outcomes:
            - {when: The ostler is exposed, now: '<host> has been hanged, and is tethered apart from the other dead. The pedlar minds the stable, and will not take the party''s money.', effects: {kill: <host>}}
            - {when: The pedlar is got away, now: '<town> believes that the party freed a murderer, and serves them in silence. <host> is very attentive, and asks which room they have.'}
        - id: well
          cast: {diver: person}
          text: One of the travelling dead has gone down the only well and is wedged in the spring below, half blocking it. <diver> went after it on a rope and is trapped in a pocket of air, which the rising water will fill <due>. Whoever brings up both will never pay for a bed here.
          deadline: {days: 2, now: 'The well of <town> is boarded over, with two dead in it. Water comes by cart and is sold by the jug.', news: "The well of <town.name> has two dead in it, and water is sold by the jug.", effects: {kill: <diver>, dear: <town>}}
          outcomes:
            - {when: Both are brought up, now: 'The well of <town> has a grating, and the party has beds for life. <diver> felt the corpse pulling towards <source>, and gives the party the bearing.'}
            - {when: Only the living one is brought up, now: '<diver> will go down any hole for the party. The people of <town> drink from the well because they must, and all sleep with their heads to the <source.direction>.'}
        - id: taken
          cast: {beasts: lair}
          text: The tethered dead are being cut loose at night, and neighbours have come to blows over it. The ropes are being gnawed for their grease by <beasts>, who have lately begun trying the doors of the living.
          outcomes:
            - {when: The gnawers are destroyed, now: 'The ropes of <town> hold, and neighbours are begging each other''s pardon. They will keep any dead friend of the party''s for nothing.', effects: {clear: <beasts>}}
            - {when: The tethers are changed for chain, now: '<town> has melted its ploughs for chain, and clinks all night. The gnawers have gone to try elsewhere.', effects: {move: <beasts>, dear: <town>}}
      residents:
        - {id: ropemaker, job: ropemaker, text: "<them> has grown rich on tethers and is ashamed of it. <them.first> gives rope and a mule to anyone bound for <source>, and asks them to look out for a dead wife in a green shawl, who slipped her rope."}
        - {id: watcher, job: corpse-watcher, text: "<them> stares at other people's dead for <price 1> a night, so that they cannot creep away, and is going blind from it. <them.first> let one slip last week, and begs the party to fetch it back before the family finds out."}
        - {id: midwife, job: midwife, text: "<them> has noticed that no child has been conceived here since the dead stopped going down, and has told nobody. <them.first> wants someone to ask, quietly, whether it is the same in <near>."}
        - {id: betrothed, job: weaver, text: "<them> cannot marry again while a cruel first spouse lies unburied in the loft. <them.first> wants the body taken far enough that it will never be traced, and can pay only in cloth."}
      rumours:
        - {id: sin, text: "The dead won't stay down, as a judgement on us for burying that stranger without a name.", fact: "False. It is the same in every parish, and began at <source>."}
        - {id: salters, text: "The Salters raised the dead, to sell salt. Ask who had sheds built ready.", fact: "False, but they would kill to keep it going. The sheds were for herring."}
        - {id: door, text: "My gran said the dead go down at <source>, <source.way>, and a man there sweeps up after them.", fact: "True. He is <warden>, and he has shut the gate."}
        - {id: fever, needs: [truth-1], text: "The warden's girl at <source> was given up for dead at harvest. I never heard that she died, though.", fact: "True. Her father chained up the guide of the dead when it came for <daughter.first>."}
        - {id: tall, needs: [truth-1], text: "When my first wife went, I saw someone tall with a lantern at the gate. When my second went, nobody came.", fact: "True. The Usher, who leads the dead down, is chained under <source>."}
        - {id: names, needs: [truth-2], text: "The warden's girl at <source> is a witch. She goes about muttering in no language.", fact: "Half true. <daughter> is reciting the names of the forgotten dead, which keeps them from fading."}
        - {id: crowd, needs: [truth-2], text: "Put your ear to the ground at night. You can hear a great crowd down there, all shoving.", fact: "True. The country of the dead under <source> is full."}
        - {id: army, needs: [truth-3], text: "The dead are being called up for an army, at <source>, and then they'll be marched back against us.", fact: "Half true. They are going to wall in a monster that is climbing up from below."}
        - {id: knock, needs: [truth-3], text: "The water in our well shivers, every so often, like a footstep. It's oftener than it was.", fact: "True. Something is climbing the stair under <source>."}
      weather:
        - {id: still, text: "Dead calm. All smoke leans a little to the <source.direction>, even so."}
        - {id: rain, text: "A short, hard rain. It washes out the salt rings, and people run to their dead with sacks."}
        - {id: mist, text: "Ground mist, knee deep. The travelling dead are found by treading on them."}
        - {id: cold, text: "A cellar-cold draught blows along the ground all day, smelling of turned earth."}
      monsters:
        - name: body-carter
          plural: body-carters
          kind: folk
          tags: [talks, raider]
          hd: 1
          ac: 7 [12]
          morale: 7
          number: 1d4+1
          lair: 2d4+2
          where: [land, underground]
          look: A carter in a salt-stiff smock, with cracked hands and a long, blunt hook.
          special: On a hit with the hook, the target must <save dex> or be pulled flat. Throws salt in the eyes to get away.
          want: A full load. The Salters pay by the head, and have stopped asking how fresh.
          doing: [Roping a stray corpse to a sledge, Rubbing grease into split knuckles, Tying a label to the toe of a dying beggar]
          clues: [A dribble of coarse salt between wheel ruts, A toe label with a price on it]
          fresh-clues: [An axle groaning under a soft load, Someone counting heads aloud]
          sounds: [a shovel in salt, dry coughing]
          alarm: Tip a stack of the dead across the way, and wait behind it with hooks.
        - name: doorkeeper
          plural: doorkeepers
          kind: folk
          tags: [talks]
          hd: 3
          ac: 5 [14]
          morale: 10
          number: 1d4
          lair: 2d4
          where: [land, underground]
          needs: [strong]
          look: A soldier in a grey tabard, bandaged over wounds that ought to have been the end.
          special: At 0 <term hp>, lies still for a turn and then rises with 1. Tied up, or carried a day from the stair, it stays down.
          want: That nothing should change. Each has a mortal wound, and will die of it when the dead can rest again.
          doing: [Repainting a warning on a board, Stitching a comrade's neck, Turning over the dead to find any that breathe]
          clues: [A grey bandage stiff with old blood, Boot prints that step carefully between drag marks]
          fresh-clues: [Breath whistling through something other than a mouth, A crossbow being wound]
          sounds: [a slow tread, a broom on stone]
          alarm: Lie down among the dead, and get up once the intruders have passed.
        - name: lodger
          plural: lodgers
          kind: spirit
          tags: [talks, nocturnal, man-eater]
          hd: 2
          ac: 8 [11]
          morale: 6
          number: 1d3
          lair: 1d4+2
          where: [land]
          never: [strong]
          look: One of the unburied, upright, and worked from inside by a spirit that has only watched people walk.
          special: When its body is cut down it moves to another corpse within sixty feet. Salt in the mouth shuts it in, or out.
          want: To be taken for the person whom it is wearing, and warm blood to keep the joints loose.
          doing: [Practising a smile with its fingers, Trying on a better corpse, Reading its own toe label to learn its name]
          clues: [A drag mark that ends in footprints, A shroud folded neatly on the ground]
          fresh-clues: [A voice saying good morning over and over in different ways, Footsteps with both feet the same]
          den:
            name: the Pretended Village
            seen: Shrouded figures go in and out of some roofless huts, carrying empty buckets and nodding to each other.
            truth: <them> are spirits in stolen corpses, practising at being alive, and each means to go home to its body's family when it is good enough. They hold a live tinker as a teacher, and bleed him. They will swap him for a better teacher.
            signs:
              - One corpse in a file of the travelling dead has muddy soles.
              - A goat lies bled white, with human tooth marks in its neck.
              - The words HELLO MOTHER IT IS ME are scratched on a stone, many times, improving.
            says: My cousin saw her dead man <here.way>, standing up and waving. She's gone to fetch him.
        - name: famine dog
          plural: famine dogs
          kind: beast
          tags: [man-eater, nocturnal]
          hd: 1
          ac: 7 [12]
          morale: 8
          number: 1d6
          lair: 2d6
          where: [land]
          look: A farm dog with a swollen belly and every rib showing. It has gorged for months on flesh that does not feed.
          special: Goes first for anyone lying down, at <attack +2>. One real meal, thrown, stops the whole pack for a turn.
          want: Meat that is properly dead, or failing that, alive.
          doing: [Nosing along a file of corpses for a warm one, Retching up something unchanged, Lying beside its dead master and moving when he does]
          clues: [A corpse much chewed and not at all diminished, A collar that has slipped off a thin neck]
          fresh-clues: [Whining from several sides, A cold nose against the ankle]
          den:
            name: the Hungry Fold
            seen: A stone pen has trapped a dozen of the travelling dead. Thin shapes lie on top of them, with their heads up.
            truth: <them> followed their dead owners until the pen stopped them, and now hunt the living to stay near. Open the far wall and they go on with the dead. Feed them for three days and the leader will change masters.
            signs:
              - Paw prints run on both sides of a drag mark, like an escort.
              - A traveller's bedroll has been torn open from the foot. A bloody drag mark leads away from it.
              - A tether has been chewed through for its grease.
            says: Don't sleep on the ground <here.way>. The dogs there are starving, and go for anyone lying down.
      encounters:
        - {id: bearers, who: pilgrim, number: 1d4+1, doing: "Carrying a dead grandmother on a door, to spare her the crawl", clues: ["Four sets of prints, evenly spaced and deep", "A walking hymn, sung through the teeth"]}
        - {id: searcher, who: pedlar, number: "1", doing: "Turning over each of the travelling dead, with a portrait in one hand", clues: ["A row of corpses, all with their faces wiped", "A name being called without much hope"]}
        - {id: strippers, who: bandit, number: 1d4+1, doing: "Lying in a file of the dead, in shrouds, waiting for mourners with purses", clues: ["Several naked corpses, and no shrouds near", "One of the dead ahead is breathing"]}
        - {id: escort, who: soldier, number: 1d4, doing: "Guarding a dead lord on his way, at a hundred paces a day", clues: ["Tent marks, repeated every hundred paces", "A banner that has not moved since morning"]}
        - {id: dogs, who: famine dog, number: 1d4, doing: "Tearing at a corpse that will not feed them", clues: ["A drag mark scuffled over with paw prints", "Growling, and linen tearing"]}
        - {id: cart, who: body-carter, number: 1d3+1, doing: "Whipping a mule whose load of dead is pulling the other way", clues: ["Wheel ruts that skid sideways", "Salt on the wind, and swearing"]}
      factions:
        - name: the Salters
          id: salters
          members: body-carter
          cast: {town: settlement}
          seen: Fish-curers until last harvest, and now the richest people in the country. They keep the dead still, in salt, by the month. They wear white gloves to hide their hands.
          leader: <leader> was the first to try salt, on a twin, and goes down to sit with the body every evening.
          want: Every corpse in the country on their shelves, and the year never to end.
          quarrel: <rival> lose them custom. The Salters have let it be known that the dead of anyone who helps <rival> will be put out in the rain.
          offer: Free keep for any dead companion, and <coins 150>, to find <sexton> and bring back her maps, with or without her.
          hall: <us> have the old fish market. Families queue at a hatch to pay, and may look at their dead for a little more.
          steps:
            - {deed: "They buy up every pan and sack of salt in <near>.", sign: "There is no salt in <near.name> but the Salters', and they have doubled the rent on the dead.", effects: {dear: <near>}}
            - {deed: "They send carts to take up every stray round <home>, and bill the families.", sign: "People with hooks are working the fields round <home.name>. They took up a sleeping shepherd, and he has not been seen since.", effects: {roam: <home>}}
            - {deed: "They lay a bank of salt across the way from <town>, to catch all the dead of that side.", sign: "The road from <town.name> ends in a white bank, with corpses heaped behind it.", effects: {close: <town>}}
            - {deed: "<town.ruler> forbids them to take land for rent, and they buy a successor.", sign: "Everyone with a vote in <town.name> had someone on the Salters' shelves. There is a new ruler, in white gloves.", effects: {depose: <town>}}
            - {deed: "They call in the arrears of <town>, and take the place itself.", sign: "White stakes stand round <town.name>. Its people dig salt, to pay for their dead.", effects: {take: <town>}}
            - {deed: "They seize <home>, for its carts and its hands, to ring <source> with salt.", sign: "The Salters hold <home.name>. Wagons leave day and night, and everyone over twelve is made to load them.", effects: {take: <home>}}
          agents:
            - A collector for <us> calls at every house where someone is ill, and leaves a small bag of salt as a gift.
            - <us> have a shed here. Its keeper lets the poorest in at night for nothing, and is terrified of being found out.
          signs:
            - A broad band of salt has been poured across the ground. Five corpses lie along it, waiting to be collected.
            - A dead man has been left in a ditch, with ARREARS chalked on his forehead.
            - A white glove lies by the way. The inside is bloody.
          doing: [Laying a line of salt to catch strays, Returning a body to a family that cannot pay, Weighing a corpse on a steelyard]
          clues: [Plants dead in a long straight line, A torn receipt for a child's body]
          fresh-clues: [A smell of brine, White gloves showing in the distance]
        - name: the Unbinders
          id: unbinders
          members: pilgrim
          cast: {town: settlement}
          member: unbinder
          special: Carries shears that part any rope, strap or bowstring on a hit.
          seen: Barefoot mourners with shears at their belts, who hold that the dead know where they are going. They cut tethers by night and sweep away salt.
          leader: <leader> kept a dead son tied for a hundred days, and then saw what the rope had done to his ankle.
          want: Every one of the dead let go, whatever their families say.
          quarrel: <rival> stand between the dead and their road. The Unbinders began with prayers outside their doors, and have moved on to fire.
          offer: A guide to <source> who knows the guards, in return for a night's work with shears in <near>.
          seat:
            name: the House of Cut Ropes
            seen: A long hut is thatched entirely with lengths of rope, each still knotted in a small loop at one end.
          steps:
            - {deed: "They cut every tether round <near> in one night, and stay to see that none is tied again.", sign: "People are running about the fields of <near.name> with lanterns and wheelbarrows. Barefoot people with shears are beating them back from their dead.", effects: {roam: <near>}}
            - {deed: "They break open the dead-sheds of <home>, and let out six hundred.", sign: "A column of corpses, white with salt, blocks the way from <home.name>. Barefoot people let nobody move them.", effects: {close: <home>}}
            - {deed: "They tip all the salt of <town> into the water.", sign: "The salt meat is spoiling in <town.name>, and the wells there are brackish.", effects: {dear: <town>}}
            - {deed: "They decide that the sick too should be sent on their way, and begin with <town.ruler>.", sign: "The ruler of <town.name>, who was ill in bed, has been found smothered. There were shears on the pillow.", effects: {kill: <town.ruler>}}
            - {deed: "They take <near>, and pull down whatever stands in the way of the dead.", sign: "No door may be shut in <near.name>, and it is death to own a rope.", effects: {take: <near>}}
            - {deed: "<town> has hidden its dead in the cellars. They burn the houses, since the dead will take no harm.", sign: "<town.name> is ashes. Its dead are coming out from under them, unmarked, and there are many more than there were.", effects: {burn: <town>}}
          agents:
            - A servant at the inn belongs to <us>, and is fraying the tethers here a strand at a time.
            - One of <us> sits in the stocks with a broken jaw. The woman who broke it brings him soup.
          signs:
            - A stake has a foot of rope on it, cleanly cut, and a wild flower tucked in the knot.
            - Stones and thorns have been cleared from a strip of ground one body wide.
            - A gap has been swept in a line of salt. Bare footprints lead away.
          doing: [Lifting the dead one by one over an obstacle, Sharpening shears, Running from a bereaved family]
          clues: [Snipped ends of rope, Bare footprints beside a drag mark]
          fresh-clues: [The snick of shears, Someone murmuring "go on, then, go on"]
          says: Those people with the shears live <here.way>, by <here.landmark>. They steal the dead and eat them.
          fact: They only let them go. It is the seat of <us>.
      sides:
        - {id: own, text: "They have thirty of their own dead with <salters>, and are behind with the rent. The Salters have offered to forgive it, if they will kill <sexton>, who is tracing the dead."}
        - {id: victim, text: "Someone whom they killed and hid has come up, and is travelling towards <near> with the proof on him. They want him stopped."}
        - {id: founder, text: "Their last leader died in autumn and is still, by their rules, in command. <leader> gives orders in the corpse's name, and will be thrown out on the day that it can be buried."}
        - {id: shears, text: "They shelter <unbinders>, since <leader> dreamed of a dead friend at the end of a rope. Half of them think it wicked."}
      contests:
        - name: The last grave
          cast: {finder: person, lord: person, nurse: person she}
          summary: A barrowload of earth from under <source> will still keep one body down. <finder> has it. <lord> wants it for a father, so as to inherit; <nurse> wants it for a plague corpse; and <finder.first> has already used it.
          ends:
            - at: wild
              name: The raised bed
              seen: A box of black earth, six feet by two, stands on trestles behind a hut. Something is buried in it, and has stayed buried.
              text: <finder>, once a servant at <source>, stole this earth, the only kind that still keeps a body down, and buried a wife in it. It holds only one. Riders from <two> and a woman from <three> have both been asking the way, and <finder.first> sleeps on the lid with an axe.
              says: Someone <here.way>, by <here.landmark>, has buried a body and had it stay.
              fact: True. <finder> has the only earth that will do it.
            - at: settlement
              text: <lord> inherits a mill once a dead father is buried, and would forgive all that the poor owe to it. <lord.first> has heard of earth that still keeps a body down, near <one.landmark>, and will give a horse for it and ask no questions.
            - at: wild
              name: The pest hut
              seen: A woman with a cloth over her mouth is leaning on the door of a hut, which is being pressed slowly outward.
              text: <nurse> has a plague corpse in there, as catching as the day it died, and the hinges are going. Loose, it would creep among the children at <four>. She begs for the earth near <one.landmark> that still keeps a body down, and has nothing to give.
            - at: wild
              name: The foundlings' camp
              seen: A score of children are living under wagon covers, in the smooth track that the dead have worn, because it is clear of thorns.
              text: They followed their dead parents this far, and the eldest will not be moved by any adult. The plague corpse at <three> will come straight through their beds unless it is buried in the earth from <one>.
          outcomes:
            - {when: The plague corpse is given the earth, now: 'The plague is buried at <three>, and <nurse> has taken in the children from <four>. <finder> walks beside a dead wife, and curses the party. The debts at <two> stand.'}
            - {when: The heir is given the earth, now: '<lord> has the mill at <two>, and has burnt its debts. The door of <three> has burst, and six children are left at <four>.', news: There is plague along the track of the dead., effects: {kill: <nurse>}}
            - {when: The wife is left in peace and the children are moved, now: '<finder> keeps the one grave in the country, and the foundlings sleep round it. <nurse> walks ahead of the plague corpse with a bell, and needs relieving.'}
      valuables:
        - {id: pennies, text: string of eye-pennies, short: pennies, worth: 2d4*10, origin: taken from the travelling dead one pair at a time}
        - {id: anklet, text: padded silver tether-ring, short: ring, worth: 2d6*10, origin: engraved STAY}
        - {id: cellar, text: gold salt cellar in the shape of a coffin, short: salt cellar, worth: 4d6*10, origin: made for a master of the Salters, bulky: true}
      magic-items:
        - name: the Sweeper's Brush
          bulky: true
          text: A hand broom of grey twigs. A corpse that is brushed from head to foot answers one question by dawn, turning its head right for yes and left for no. It sheds a twig each time, and has twelve.
          power: 2
        - name: the Unpaid Fare
          text: A black coin. Whoever holds it under the tongue cannot die, speak or heal. All the harm taken meanwhile falls due when it comes out.
          power: 3
      edges:
        - {id: cordon, where: [land], text: "A neighbouring realm, where graves still hold. Its soldiers have dug a ditch along the border, and let nobody cross who looks ill."}
      builders:
        - name: The stair of the chained guide
          needs: [source, truth-1]
          names: [the Stair of the Dead]
          text: <founder> of <age> found the place where the dead go down, and built a house over it to keep it clean.
          traces:
            - A carving shows a tall figure with a lantern, leading a line of small ones.
            - Links of chain lie about, each pulled open like a hook.
            - A basin holds wet cloths and a young woman's cut hair.
          clue: Scratched by a guard, IT WILL GIVE YOU THE LIGHT IF YOU ASK. DO NOT SAY A NAME.
          prize: the Usher's lantern of black silver
          goal:
            name: The foot of the stair
            draw: [1 pillar centre, 1 bed wall]
            seen: Someone nine feet tall and veiled is chained to a **pillar**, holding a lantern. A young woman lies in a bed just out of its reach.
            text: The veiled one is the Usher, who leads the dead down. <warden> chained it when it came for his daughter. It gives the lantern (<prize.worth>) to any who ask. Whoever speaks a name while holding it takes the office for ever. <daughter> is awake, and asks what is happening outside. Her father has the key, and comes if she cries out.
        - name: The stair of the remembered
          needs: [source, truth-2]
          names: [the Stair of the Dead]
          text: <founder> of <age> found the place where the dead go down, and had the name of each cut as it passed.
          traces:
            - Tiny names cover the stone, and someone has lately cleaned each with a pin.
            - Grey fingers are pressed up through a crack in the floor, tight as bristles.
            - A new chisel lies where it was thrown, its edge unused.
          clue: In a girl's writing, THEY ONLY WANT TO BE ASKED BEFORE THEY ARE MOVED.
          prize: the jade tablet of the first names
          goal:
            name: The foot of the stair
            draw: [1 lectern centre, 1 pit far-wall]
            seen: A hoarse young woman recites from a **tablet**. Behind her a shaft is packed to the brim with upturned faces.
            text: <daughter> will not stop, since each name keeps one of the old dead from fading. That is why there is no room for the new. The tablet (<prize.worth>) comes away if the faces are asked. Otherwise they seize the taker, who must <save str> or be drawn in. <warden> comes if she falls silent.
        - name: The stair that is being climbed
          needs: [source, truth-3]
          names: [the Stair of the Dead]
          text: <founder> of <age> found the place where the dead go down, and hung a door there that bolts on the upper side.
          traces:
            - Dust jumps from the floor, once, and again after a slow count of ninety.
            - A tally of the dead let in is chalked beside a larger number, marked NEEDED.
            - An old brown corpse lies here, bitten in half, its arms stretched towards the way out.
          clue: An order in the warden's hand reads NOTHING COMES OUT OF THE WALL UNLESS SOMETHING GOES IN.
          prize: the great gold bolt of the lower door
          goal:
            name: The foot of the stair
            draw: [1 pillar centre, 2 bones far-wall]
            seen: The dead have woven themselves into a **wall**, arm through arm. A man and a young woman are fitting another in. Something strikes the far side.
            text: The wall holds back a monster that has eaten the older dead, as <warden> and <daughter> tell anyone who helps lift. The broken door's bolt (<prize.worth>) is part of the wall, and a corpse can take its place. Pulled without one, it leaves a hole, and a tongue comes through for <damage 2d6>.
        - name: The salt lodging
          needs: [outpost]
          names: [the White Lodging, the Salters' Deep, Stillhouse Pit]
          text: <founder> of <age> dug here for salt. The Salters have reopened it, and shelved two thousand dead in the workings.
          traces:
            - A numbered corpse has worked half out of its niche, towards the <source.direction>.
            - Flowers have been left under a number, and have turned to white crystal.
            - The props on one side are all bowed, as if the whole hill were leaning.
          clue: A notice reads NEVER BREAK THE RING IN THE COUNTING ROOM. STEP OVER.
          prize: a chest of wedding rings taken as rent
          goal:
            name: The counting room
            draw: [1 chest centre, 1 circle centre]
            seen: A **chest** stands inside a ring of salt. The richest dead are stacked to the roof all round it, leaning inward.
            text: The chest (<prize.worth>) can be lifted over the ring by two people. Dragged, it breaks the ring, and at the next blink the stacks come down for <damage 2d6>. Every ring is labelled with a family that would like it back.
      ruins:
        - id: shut
          needs: [source]
          text: One family kept it open for sixty generations. At harvest <warden> shut it.
          traces: [A worn-out broom stands in a row of several hundred., A child's height is notched on the wall beside her father's and his mother's.]
          rule: Whenever nobody is watching, the dead here move a pace towards <goal>, and take with them whatever lies on or among them. Anyone who lies still with closed eyes is carried past every guard and trap, a room each turn. Salt stops them.
          folk:
            - Stitching one another's wounds, which do not bleed
            - Hauling the dead back from <there>, as they did yesterday
            - Standing watch over a heap of corpses, taking turns to blink
            - Carrying broth and clean linen towards <goal>
          beasts:
            - Riding on a corpse, which is a little further on at each blink
            - Worrying at a dead arm that will not spoil
            - Backing away from the way that the dead are going
        - id: overfull
          needs: [outpost]
          text: The weight of them, all pulling one way, has begun to move the walls.
          traces: [A crack has been measured and dated daily. It is now a hand wide., Salt sifts from the roof in a thin steady thread.]
          rule: Only salt holds the dead here. Break a white line and, at the next blink, all those behind it slide <source.direction> and bury whatever is in the way, for <damage 1d6>. The carters will drop anything to mend one.
          folk:
            - Pouring a fresh line of salt, with their eyes wide open
            - Carrying a drugged tramp to <there>
            - Changing the labels on two corpses before a visit
            - Levering a stack of the dead back on to its shelf
          beasts:
            - Crusted with salt, and mad with thirst
            - Tugging at a toe label
            - Pinned behind a corpse that has shifted
      entrances:
        - {id: porch, needs: [source], opening: stair, text: "Inside the porch, steps go down behind an iron gate. They are worn into a trough, though nobody who used them had any weight."}
        - {id: adit, needs: [outpost], opening: tunnel, text: "A cart track runs into a white tunnel, under a board of monthly charges. Sledges are stacked outside, in three sizes."}
      tenancies:
        - name: The warden's guard
          needs: [source]
          kind: band
          who: <tenants.who> (<tenants.room>) hold the stair for <warden>. All have taken mortal wounds in his service.
          want: To keep the living out, since they expect to drop dead when the dead can rest again.
          seat: Their captain, <tenants.leader>, has a hole under the ribs, and stands aside for anyone who can heal it or will carry a last letter to <near>.
          lair:
            name: The captain's sickbed
            draw: [1 bed wall]
            seen: A cot is made up with a **shroud** for a sheet. Letters home stand along a ledge, sealed and ready.
            text: They are the guards' farewells, to be sent when they can die at last. A guard whose letter is carried will not fight its bearer.
            hides: In a row of purses, each labelled with a widow
          token:
            seen: A **muster roll** hangs from a nail, with a second date beside every name.
            text: It gives the day on which each guard was killed. One who hears name and date read out must <save wis> or lie down for an hour.
          traces: [A needle and a reel of gut have been left on a ledge., A meal has been served out and not touched.]
          says: They're hiring guards at <dungeon>, <here.way>, and they've never lost a man.
          fact: Half true. <tenants.who> have all been killed, and are still on duty.
        - name: The night shift
          needs: [outpost]
          kind: band
          who: <tenants.who> (<tenants.room>) shelve the dead for the Salters, and murder tramps to make up short loads, since they are paid by the head.
          want: To keep families from seeing how their dead are kept, or who else is here.
          seat: Their foreman, <tenants.leader>, will hand over any one body for <price 30>, and follows the buyers out with hooks.
          lair:
            name: The foreman's niche
            draw: [1 bed corner]
            seen: A bed stands inside three **rings** of salt. Hooks hang over it, and a board of niches with the empty ones chalked.
            text: The empty ones match the party in number. The foreman means to fill them with the party, and has already drawn the pay.
            hides: In a child's coffin full of salt, with the gold teeth
          token:
            seen: A salt-stained **register** lies open on a keg.
            text: It gives the niche of every corpse. Fourteen are entered a day before they died. Any ruler who saw it would hang <tenants.leader>, who knows that.
          traces: [A beggar's bowl and crutch have been pushed behind a prop., One niche has scratches on the inside.]
          says: I paid to visit Father at <dungeon>, <here.way>, and they showed me somebody else.
          fact: True. <tenants.who> have lost count, and are murdering tramps to fill the niches.
      dungeon-hooks:
        - {id: follow, needs: [source], text: "A carter of <near> followed his dead wife as far as the gate, and heard a woman's voice below. He gives his team and wagon to learn whose. It is that of <daughter>, the warden's child."}
        - {id: father, needs: [outpost], text: "A family in <home> has paid rent on a father since harvest, and has just seen him go by in a ditch. They want to know who is in his niche. It is a murdered tramp."}
      rooms:
        - name: Waiting room
          needs: [source]
          draw: [2 bench wall]
          seen: The dead sit close together on stone **benches**, hands on knees. Each has left a little room for the next.
          text: Whoever sits among them is overlooked by every guard, and is a place further along after each blink.
          hides: In a dead woman's lap
          folk: Moving the dead along to make room
        - name: Room of leavings
          needs: [source]
          draw: [1 shelves wall]
          seen: Deep **shelves** hold what the dead could not take further. There are crutches, spectacles, keys and a great many dolls.
          text: Anything that a character's own dead once carried is here, if looked for by name.
          hides: Under the crutches
          folk: Dusting the keys one by one
        - name: Warden's kitchen
          needs: [source]
          draw: [1 table centre, 1 hearth wall]
          seen: A **table** is laid for two. One meal has not been touched.
          text: A note from <daughter> begs her father to sleep. If it is shown to <warden>, he will talk before he fights.
          hides: In the flour crock
          folk: Staring at a bowl of soup
        - name: Washing place
          needs: [source]
          draw: [1 pool centre]
          seen: A shallow black **pool** lies across the path of the dead. Those beyond it have smooth, untroubled faces.
          text: A mouthful takes away one grief, fear or curse, with every memory of how it came. It works once for each drinker.
          hides: On the bottom of the pool
          folk: Kneeling at the edge and not quite drinking
        - name: Fare table
          needs: [source]
          draw: [1 trough wall]
          seen: A stone **trough** is heaped with small coins of every reign. The top layer is dusty.
          text: There is <coins 50>. Whoever leaves without putting one in is always the first that the guards shoot at.
          hides: Deep in the coins
          folk: Sorting coins by their kings
        - name: Infirmary
          needs: [source]
          draw: [2 bed wall]
          seen: Guards too broken to stand lie on **cots**, in several pieces each. Their eyes follow the light.
          text: One will tell the way to the foot of the stair, for a promise to let them die.
          hides: Under a pillow
          folk: Reading aloud to the cots
        - name: The crush
          needs: [source]
          seen: The **dead** fill this place to the waist, all facing one way. A plank walk has been laid across their shoulders.
          text: Anything dropped is passed from hand to hand when nobody is looking, and turns up at the foot of the stair.
          hides: Lashed under a plank
          folk: Relaying a plank that has crept
        - name: Receiving floor
          needs: [outpost]
          draw: [1 table centre]
          seen: Six new arrivals lie strapped to a **table**, waiting for numbers. The table has been bolted down.
          text: One is breathing. He is a drunk from <home>, taken up while asleep, and will carry for his rescuers.
          hides: In the box of labels
          folk: Inking a number on a heel
        - name: Best lodgings
          needs: [outpost]
          draw: [2 bed wall]
          seen: Dead gentry lie on **beds** of carved salt, rouged and combed, behind a rope for visitors.
          text: Their jewels are paste. The real ones are in the counting room.
          hides: Under a bolster
          folk: Touching up a dead cheek
        - name: Paupers' stack
          needs: [outpost]
          draw: [1 rack wall]
          seen: The poor are packed in a **rack** like herring, head to foot, with barely a crust of salt. The timbers groan.
          text: One kicked wedge spills them across the floor, and blocks pursuit for a turn.
          hides: Between the third and fourth layers
          folk: Hammering a wedge tighter
        - name: Visiting room
          needs: [outpost]
          draw: [1 bench wall]
          seen: A bench faces an iron **grille**, with a sandglass beside it. The bars have been worn bright at the height of a kiss.
          text: Dozens of letters are pushed behind it. Delivering the news of any one body earns a household's friendship.
          hides: Behind the grille
          folk: Turning the glass on a weeping visitor
        - name: Arrears
          needs: [outpost]
          seen: The salt has been swept from this floor. Twenty **corpses** with red labels have crept into a heap against one wall.
          text: They have worn a hollow in it a yard deep, pointing exactly at <source>.
          hides: At the back of the hollow
          folk: Tying on a red label
        - name: Brine vat
          needs: [outpost]
          draw: [1 pool centre]
          seen: Pale shapes hang in a **vat** of brine, perfectly still. They are the only dead in the country that look asleep.
          text: Cloth soaked here and wrapped round a corpse holds it for a month.
          hides: On a cord in the brine
          folk: Stirring with a long paddle
      dressing:
        - {id: heel, needs: [source], text: Two grooves have been worn across the floor by heels.}
        - {id: draught, needs: [source], text: "Every flame leans downward, towards the deepest room."}
        - {id: swept, needs: [source], text: "One corner has been swept, from habit, very clean."}
        - {id: labels, needs: [outpost], text: Toe labels have drifted along one wall like leaves.}
        - {id: lips, needs: [outpost], text: The air cracks the lips and stings in every cut.}
      traps:
        - name: The undertow
          needs: [source]
          seen: The floor is polished in a broad **band**, and loose grit is creeping along it.
          text: Whoever shuts their eyes or loses their light on it must <save str> or be dragged against the wall for <damage 1d6>.
          avoid: Cross one at a time, watched by a friend.
        - name: The straining net
          needs: [outpost]
          seen: A cargo **net** full of the dead hangs sideways from the roof, held by one frayed rope.
          text: A tripwire frees the rope. All beneath must <save dex> or take <damage 1d6> and be pinned for a turn.
          avoid: Keep to the side that it is leaning away from.
      specials:
        - name: The book of the expected
          needs: [source]
          draw: [1 lectern centre]
          seen: A **book** lies open on a stand. Names are forming in it, and none has been crossed off since harvest.
          text: It lists everyone who will die within a month. A reader may look for one name. Tearing out a name spares that person their next death, and the name of someone they love forms in the gap.
