premises:
  - name: the Sea That Was
    tone: wondrous
    cast: {digger: person he kin, swimmer: person she kin, gauger: person}
    opening: >-
      An ocean lay here before there were people, and dried, and now its ghost has come back. It fills the air to above the rooftops,
      wets nothing and can be breathed, and all its vanished creatures swim in it. It is deepest over <source>, and the tide is still coming in.
    history: >-
      Two years ago <digger> was sinking a well, and broke into the tip of a buried shell as large as a town. Green light came up the shaft and spread along the ground.
      His sister <swimmer>, who had never walked, was the first to find that it would bear her. She swam down the well, and he followed, and neither has come up.
      <gauger> has measured the depth every day since, and it has never fallen.
    gains: The lame and the old, who can swim. The Dry Fleet, and everyone whom it feeds. Anyone who ever wished to fly.
    suffers: Farmers, whose crops pale in the green light. Birds and bees. Smiths, whose fires burn cool. Whoever is out of doors when something large comes over.
    rule: >-
      Anyone without metal armour or a heavy load can swim through the air at half pace, up to the surface. That is thirty feet up far from <source.name>, three hundred nearer, and miles near it.
      Falls do no harm, missiles have half their range, and fire does half damage. Every sea creature has a fossil somewhere near, and vanishes if that is burnt.
    source:
      name: the Great Whorl
      where: [dry, open, wet]
      seen: >-
        At the bottom of miles of black water stands a coiled shell, half out of the ground, with lights moving in its chambers.
        The whole sea wells from it in a slow, glassy dome. A well-digger's windlass is perched on the tip.
      theme: cave
      tenants: coilfolk
    outpost: {theme: fort, tenants: roof-diver}
    truths:
      - text: >-
          One creature of that sea never died. It has lain in a pocket of brine in the shell's last chamber, and the well let in the air. It is dying, very slowly, and its life is
          passing before it, and that is the sea. <digger> and <swimmer> are nursing it. When it dies, whatever is under the water will be forgotten with the rest.
        endings:
          - name: End it at low water
            how: Have <gauger> name the hour of the ebb, get the people to their roofs and the high ground, and kill the creature.
            price: The sea goes for ever, with everything that cannot be got above it. <swimmer> will fight, and will never move freely again.
            after: The air is thin and bright. There are blank, smooth places on the land where nobody can recall what stood. Children still jump off things.
          - name: Carry it to a living sea
            how: Bear the creature in a cask of its own brine, with <swimmer> beside it, to any true salt water.
            price: The ghost goes with it, miles deep, over every place on the way. It lives, and it is carrying eggs.
            after: The country is dry. Within ten years, sailors are meeting things with plated jaws, and the herring are gone.
      - text: >-
          The sea is looking for its children. Some small things crawled out of it one morning, and it waited for them until it dried. It has found them again, much changed,
          with its own salt in their blood. It has begun to change them back, starting with <swimmer>. It means nothing but love, and will not stop at the border.
        endings:
          - name: Say goodbye
            how: Go to the last chamber, and tell the sea what became of its children, and that they are not coming home.
            price: The sea takes back the salt water that it left in them. Nobody born in this country will ever be able to weep.
            after: The tide goes out in one night, with a sound that is never forgotten. The people are calm, dry-eyed, and thought cold by their neighbours.
          - name: Let some go home
            how: Bring a thousand willing people to <source>, to stay.
            price: They will be fish within the year, and happy, and will not know their families.
            after: The sea draws in to one shining mile round the shell. People go there to swim, and to look for a face in the shoals.
      - text: >-
          The sea is alive, in its own time, and this country is the ghost. The coilfolk, its shelled people, finding their shores shrinking, have called up the far future to ask what becomes of them.
          <digger> and <swimmer> have not had the heart to say that they all die out. So the calling goes on, and when it is complete the country will be there, under real water.
        endings:
          - name: Tell them the truth
            how: Show the ring of coilfolk in the last chamber a fossil of one of themselves.
            price: They let go, and lay no more eggs. Their last ten thousand years, with all their greatest works, never happen.
            after: The sea is gone between one breath and the next. The finest fossils have vanished from the rocks, and the limestone is a yard thinner.
          - name: Tell them where to dig
            how: Bring the coilfolk in the last chamber the levels taken by <gauger>, which show the one basin that could be kept from drying.
            price: The past changes. That basin never dried, <near> was never built, and only the party will remember otherwise.
            after: There is a small, deep, real sea, with a wise old people in it who have been expecting the party for a very long time.
    endings:
      - name: Burn the shell
        how: Help the Limeburners to pack <source> with fuel, and keep it alight for nine days.
        price: Everything in the sea burns with it, and feels it. So do <digger> and <swimmer>, who will not leave.
        after: The air is empty and the fields are white with lime, and bear well. Those who could swim go back to their beds and crutches.
    clock:
      - {day: 15, deed: "A spring tide doubles the depth, and all that grows at <home> goes white for want of sun.", sign: "The surface can no longer be seen from <home.name>. The crops are as pale as roots, and flour is dear.", effects: {dear: <home>}}
      - {day: 50, deed: "A reef grows across the road out of <near>, and is solid to the touch.", sign: "Coral a bowshot thick has closed the road at <near.name>. It is the first of the sea that carts cannot go through.", effects: {close: <near>}}
      - {day: 110, deed: "The water over <near> is now deep enough for the great hunters.", sign: "Shadows as long as barns circle <near.name>. People go from door to door along ropes, under shields.", effects: {roam: <near>}}
      - {day: 160, deed: "The sea begins to be wet. <gauger>, who reads the deepest gauge, is the first to drown in it.", sign: "Bread goes soft and ink runs, everywhere. The one who measured the tide has been found floating, a mile up.", effects: {kill: <gauger>}}
      - {day: 215, deed: "The herring of the old sea come back to spawn over <home>, and all that eats them follows.", sign: "It is snowing roe in <home.name>, and the sky is silver from edge to edge. Something large took the weathercock.", effects: {roam: <home>}}
      - {day: 270, deed: "Daylight ceases to reach <near>, and its people swim away.", sign: "The people of <near.name> came in overhead in one long shoal, with their lamps and children.", effects: {empty: <near>}}
      - {day: 330, deed: "High water. The sea stands at its old shore, and there is one month of slack before it settles on the land for good.", sign: "Every current has stopped. The fish hang still, all facing <source.name>."}
      - {day: 360, deed: "The slack ends, and the sea stays. Whoever has breathed it all year can now breathe nothing else, and can never leave. Fire will not light below the hilltops.", sign: "The last fire in <home.name> has gone out. A carter who climbed above the surface choked on the air, and had to be pulled back under.", effects: {dear: <home>}}
    hooks:
      - >-
        A baby of <home> floated out of an open window, cradle and all, and the current runs to <source>, <source.way>. Something with a coiled shell was seen
        swimming beside it, rocking it. The mother cannot swim well enough to follow.
      - >-
        Thieves swam down the chimneys of <home> and took the shell-stone from over the shrine door. The great gentle fish that kept the hunters from the street has had to follow
        its fossil to <outpost>, <outpost.way>. Until it is back, no child is let outside.
    pieces:
      world-names: [{id: soundings, text: the Soundings}, {id: fathoms, text: the Green Fathoms}, {id: floor, text: the Old Sea Floor}]
      landmarks:
        - name: the Shoal in the Rafters
          needs: [faint]
          text: A roofless barn stands on the floor of the ghost sea. Ten thousand silver fish, of a kind that died out before the first bird, pour in and out among its beams.
          do: A net weighted with shell-stone takes a day's food in an hour. It tastes of rain, and fades by nightfall, so it cannot be stored.
        - name: the Surface
          needs: [faint]
          text: A ladder has been set up here, thirty feet tall, to the top of the phantom ocean. Waves pass overhead with the sun broken in them. People climb up to put their heads out, and hear the wind.
          do: From the top the sea is seen to slope upward, like a hill of glass, towards <source>.
        - name: the Stone and Its Ghost
          needs: [faint]
          text: A slab has split to show the fossil of a long-necked swimmer. The beast itself, green and transparent, has come back with its sea, and circles above. Now and then it lies down in its own bones.
          do: The skull can be cut out in a shift, and is a heavy load. The ghost follows it, and will tow three people.
        - name: the Moored Cattle
          needs: [faint]
          text: Since the old sea rose into the air, these cows have been borne up by it. They drift at the ends of their tethers, twenty feet up, cropping a weed that has been extinct for an age.
          do: The cows crowd to the ground a turn before any sea hunter comes. The herder lends one to a party that will guard the rest for a night.
        - name: the Crutch Cairn
          needs: [faint]
          text: Crutches, sticks and a wheeled chair lie in a heap. Their owners found that the ghost of the ocean would bear them up. They are overhead now, turning over and over among the fish, with their white hair streaming.
          do: The swimmers see everything that moves in this hex, and tell it to anyone who asks. They give no help to those who mean to end the sea.
        - name: the Lily Beds
          needs: [faint]
          text: Sea lilies stand here on stalks as tall as poplars, swaying in the tide of a sea that dried before mankind. The path goes among them, perfectly dusty. They close as a traveller passes.
          do: The lilies close for anything that moves within a mile. A party camped here cannot be surprised.
        - name: the Tide Pole
          needs: [faint]
          text: A mast is notched with the depth of the ghost sea, month by month. The lowest notch is at the ankle, and the latest at the very top. A second mast lies ready to be lashed on.
          do: <gauger>, who measures the sea, leaves the depths at other poles in a jar here. With <check int> the figures give the place of <source>, and high water in about a year.
        - name: the Grounded Rooks
          needs: [faint]
          text: The birds cannot fly in the phantom water that has filled the air, and go about on foot in crowds. Armoured fish have taken over their roost. One young rook has begun to row with its wings.
          do: A bird carried thirty feet up, to the surface, can fly again. It circles above its rescuer for a day, and cries out when anything large swims near.
        - name: the Dry Boat
          needs: [faint]
          text: An anchor is hooked under a doorstep, miles from any harbour. Its rope goes straight up to a boat, afloat on the ghost of an ocean. A family lives up there, having fled what swims below.
          do: The family carry passengers over the surface at twice walking pace, for <price 5> a day, but will not go where they cannot see the ground.
        - name: the Old Shore
          needs: [faint]
          text: The ground rises just enough to make an island in the sea that has come back. Silent surf breaks all round it. Things like jointed shields crawl out to lay their eggs, as they did before there was grass.
          do: The rise is in plain air, where fire and bows work as usual and no sea hunter can follow. It has room for one camp.
        - name: the Reef House
          needs: [faint]
          text: Ghost coral has grown over a cottage in rose and yellow towers. The old couple inside walk through it as through smoke. An eel from the morning of the world looks out of their chimney.
          do: The coral is turning solid, a little each week, and will wall the couple in. It would vanish if the fossil coral in their chimney were burnt, but they love it and refuse.
        - name: the Singing
          needs: [faint]
          text: Here the vanished ocean carries sound from very far off. Something that has been dead for a hundred million years is calling, on three notes. A shepherd sits with a horn, answering it.
          do: The caller is a ghost sea beast, seeking its kind. The shepherd teaches the answering notes, with <check cha>. Any great sea beast that hears it will pause for a turn, and listen.
        - name: the Smoke Garden
          needs: [faint]
          text: A charcoal burner's smoke unrolls in the ghost sea like ink, and stays. Months of it hang here in ropes and curtains. Small coiled creatures with many arms have moved in.
          do: Sea hunters will not enter the smoke. A sackful, let out, hides the party from them for a turn.
        - name: the Weighted Children
          needs: [faint]
          text: A row of infants bob on strings along a washing line, asleep. Born since the old sea returned, they swam before they could crawl, and have never touched the ground. Their nurse keeps watch above them with a spear.
          do: One string has frayed through, and the current is taking that child towards <source>. The nurse cannot leave the rest. An unarmoured swimmer can catch up in a turn.
        - name: the Hanging Village
          needs: [middle]
          text: Wicker houses float one above another in the ghost sea, on one cable three hundred feet long. The rich live at the top, in the light. The poor swim below, among the fish, catching what sinks.
          do: The cable is fraying at the ground. The poor know, and will not mend it until they are given a turn in the sun. They want someone to carry that message up.
        - name: the Kelp Road
          needs: [middle]
          text: A current of the ghost sea runs here through a forest of amber weed, and carters have given up their wheels. Bales and barrels go by overhead in strings, each with a boy astride.
          do: Swimmers are carried two hexes towards <source> in one shift. Leaving the current takes <check str>, or it is three.
        - name: the Fallen Leviathan
          needs: [middle]
          text: The ghost of a sea beast as long as a village has died again, and sunk to the ground. A whole nation of pale crabs is taking it apart. The path runs in under the ribs.
          do: The carcass draws every sea hunter for miles. Anyone smeared with its oil is taken for a crab, and let alone for a day.
        - name: the Kilns
          needs: [middle]
          text: Six lime kilns are burning fossil stone, and round them stands a gap in the ghost sea, a furlong wide, with larks in it. As each load goes in, a shoal somewhere overhead turns to sparks.
          do: Fire, bows and falling all work as they used to here. A sack of the quicklime, thrown, does <damage 2d6> to any sea creature.
        - name: the Pearl Ditch
          needs: [middle]
          text: Ghost oysters the size of cartwheels line an old drain. Their pearls fall through the hand. Women lie beside them, patiently feeding in real grit.
          do: A pearl grown round real grit may turn solid. Of six oysters, one holds such a pearl, worth <coins 50>. Whoever reaches in must <save dex> or be held for an hour.
        - name: the Dancing Floor of the Old
          needs: [middle]
          text: Grandparents come here from all over the country, and the ghost sea lifts them from their litters. A band plays on the ground. The dance has figures that go up as well as along, and lasts all day.
          do: Whoever dances until dusk learns to swim through the air at full pace for a week, but must <save con> or be too stiff to travel next day.
        - name: the Spawning
          needs: [middle]
          text: A ghost reef covers the ground here, and spawns every ninth night. Pink sparks rise from the whole land like snow falling upward. People bring their sick to lie in it.
          do: A night in the spawn closes every wound, once in a person's life. The scars are mother-of-pearl, and the sleeper must <save con> or never again sink without a weight.
        - name: the Marine Snow
          needs: [middle]
          text: Shells finer than flour sift down through the ghost sea, as they did when they made the rock. They have begun to settle. A milestone is buried to its neck in what will be chalk.
          do: The drift holds every track made here in the past month. Anyone who sleeps uncovered wakes crusted in chalk, and takes a turn to break free.
        - name: the Lamp Lanes
          needs: [middle]
          text: The ghost sea is so deep here that noon is twilight, and the paths are marked with luminous fish in wicker cages. A lamplighter swims along them with a bag of crumbs. Beyond the last cage are other lights, imitating them.
          do: The false lights are lures on the heads of ghost anglerfish, and never flicker. Whoever follows one must <save dex> or be bitten for <damage 1d6>.
        - name: the Drop
          needs: [strong]
          text: The ground is level and firm, but the ghost sea shows through it, where its old bed fell away. Blue goes down into black. Far under the party's boots, something turns over.
          do: Whoever shuts their eyes and dives, with <check wis>, can swim through the ground, and come up inside <source> past its keepers.
        - name: the Midnight Fields
          needs: [strong]
          text: No daylight has come down through the ghost sea for a year. Every gate and furrow is outlined in living blue, and each footstep sends out a ring of it. The farm dog has grown very large eyes.
          do: The blue is tiny sea life, which shines when disturbed. Anything moving shows a bowshot off, the party included. A jarful, shaken, is a candle for three nights.
        - name: the Coiled City
          needs: [strong]
          text: Towers of spun shell stand all round, faint as breath, with streets at every height. Their many-armed people swim by in painted shells, and speak by changing colour. Some of them stop and stare.
          do: These are the coilfolk, the people of the old sea. A shift with three coloured lanterns teaches their signs for greeting and peace. Coilfolk will then talk before they fight.
        - name: the Black Chimneys
          needs: [strong]
          text: Vents in the ghost sea's floor pour out heat among thickets of scarlet worms. It is the only warm place in the deep. The last people of the district sit round them with their hands out.
          do: These people trade a warm camp and a guide to <source> for bread. The vents flare a round after the worms draw in, for <damage 1d6> to anyone close.
        - name: the Old Moon
          needs: [strong]
          text: Straight up, through miles of ghost water, shines the moon as it was when this sea was young. It is three times the size of ours, and has no marks on it yet.
          do: The sea's creatures rise towards this moon at midnight. For that hour nothing hunts on the ground, and the way to <source> is clear.
        - name: the Last Gauge
          needs: [strong]
          text: A winch pays out a line to a float on the ghost sea, miles overhead. The drum is as big as a mill wheel and nearly bare. Pieces of bell rope, bridle and plaited hair have been added to the end.
          do: Hauling hand over hand, a swimmer reaches the surface in a shift. There is a raft, with a week's food left by <gauger>, who measures the tide, and nothing hunts so high.
        - name: the Eye
          needs: [strong]
          text: An eye as wide as a pond hangs in the dark of the ghost sea. Its pupil narrows as the lanterns approach. The rest of the animal is not visible in any direction.
          do: It belongs to a ghost squid a mile long, which is drawn to light. An arm takes any lamp left uncovered for a turn, and the bearer must let go or be carried a hex towards <source>.
      situations:
        - name: The girl who will not come down
          needs: [faint]
          cast: {girl: person she kin, father: person he kin}
          seen: A man stands holding a cut rope, calling upward. High in the ghost sea a girl is swimming with a school of long-beaked fish-lizards.
          twists:
            - truth: <girl> has a twisted spine, and lay nine years facing a wall. Her father, <father.first>, has joined the Limeburners to save his crops. They burn fossils, which destroys the sea's ghosts, and his daughter will not land until he leaves them. The school goes to deep water <due>. He has dug up its fossils. Laid out in his yard, they would hold it here. If he burns them, it dies under her.
              says: Fish have carried off a child, <here.way>, by <here.landmark>.
              fact: False. <girl> went by herself, and is happy.
              deadline: {days: 10, now: "<father> lives alone beside a kiln, and burns stone day and night. He asks all travellers whether they have seen a girl among the deep-water fish.", news: "A limeburner's daughter has swum off with a shoal for good."}
              outcomes:
                - {when: The father is brought to swim, now: "<father> and <girl> herd fish-lizards from a floating hut, and lend them as mounts. The fossils are built into the hearth. The field has gone to weed."}
                - {when: The fossils are burnt, now: "A patch of clear air, with good barley in it. <father> gives the party bread and lime. <girl> lies indoors, facing the wall."}
        - name: The collector
          needs: [faint]
          cast: {scholar: person}
          seen: Hundreds of fossils are laid out on sheets, each with its living ghost hovering above it in the phantom sea. Someone goes between them with a notebook.
          twists:
            - needs: [truth-1]
              truth: <scholar> has found that the ghosts are wrong. Every one is perfect underneath and vague on top, and those that eat small crawling things are twice the size of their bones. The sea is the memory of one small crawler, still alive in <source>. <scholar.first> wants the fossils carried to <gauger>, who measures the tide, before the Limeburners burn them.
              outcomes:
                - {when: The collection is saved, now: "<scholar> keeps the fossils in a cellar, and has drawn the crawler that remembers the sea. Lying flat and still, as it would, hides anyone from the hunters."}
                - {when: The Limeburners get it, now: "A ring of white ash under empty air. <scholar> has only the notebook, and follows the party, wanting to see the last chamber before it burns."}
            - needs: [truth-2]
              truth: <scholar> has found one kind of ghost with no fossil, a stumpy fish with five bones in each fin. There are more each month, and one has a ring of blue dots, like a missing neighbour's tattoo. They are people, whom the sea has changed. <scholar.first> wants that fish taken to its family before the Limeburners come to burn the collection.
              outcomes:
                - {when: The fish is taken to its family, now: "<scholar> keeps a list of the missing, and matches them to fish. Families come with crumbs. Those who are called daily by name still know their kin."}
                - {when: The Limeburners are shown it, now: "The sheets are gone and a kiln stands here. <scholar> lectures for the Limeburners, with the fish in a cage, and wins them a village a week.", news: The Limeburners are showing a tattooed fish from village to village.}
            - needs: [truth-3]
              truth: <scholar> has split a rock that was never opened, and found a coiled shell with a picture engraved on it. The picture is of <scholar.first>, splitting a rock. The sea's shelled people, the coilfolk, are alive in the far past, and can see the present. <scholar.first> wants it carried to <gauger>, who measures the tide, before the Limeburners burn it.
              outcomes:
                - {when: The party tries sending a message, now: "<scholar> holds up questions to the coilfolk, and then splits rocks for the answers. One reply in three can be read, and the party may ask."}
                - {when: The Limeburners get the collection, now: "A ring of white ash. Coilfolk hang round it in mourning colours, and flee from anyone on legs. <scholar> sits among them, with bowed head."}
        - name: The dry drowning
          needs: [faint]
          cast: {sailor: person he}
          seen: A man is lashed to the top of a pole, with his face just above the waves of the ghost sea. Long grey shapes circle his legs.
          twists:
            - truth: <sailor> was once wrecked, and came inland to be as far as possible from water. Others breathe the ghost sea, but in his terror he would hold his breath and choke. He is also the only deep-sea pilot in the country, and has read every current from up there. The tide is rising, and he has no more timber.
              says: There's a holy man on a pillar <here.way>, by <here.landmark>, who foretells the tides.
              fact: Half true. <sailor> knows the tides, and dares not come down.
              outcomes:
                - {when: He is given a boat, now: "A boat rides above the pole. <sailor> will take the party anywhere on the surface, even over the deep, and let them down on a line."}
                - {when: He is taught to breathe it, now: "<sailor> lives at the foot of his pole, and swims daily. He has chalked up a chart of the currents that saves a shift on any journey."}
        - name: The hearthstone
          needs: [faint]
          cast: {wife: person she, hunter: creature shearjaw}
          seen: A great armoured fish, a ghost of the returned sea, circles one lonely house. Food is being passed in at the window on a pole.
          twists:
            - truth: The fossil skull of <hunter> is in the hearthstone of <wife>, and its ghost cannot go far from that. It has eaten the husband who beat her, and his brothers are waiting beyond its circle for her to come out. The neighbours, who have lost two goats and a hand, want the stone burnt, which would destroy the fish.
              says: A woman <here.way> keeps a devil-fish, and set it on her own man.
              fact: Half true. <wife> did not plan it, and is not sorry.
              outcomes:
                - {when: She is got away and the stone burnt, now: "An empty house with a cracked hearth, which the neighbours keep stocked for the party. <wife> is in service far off, under another name."}
                - {when: The stone is put on a cart, now: "Wheel ruts lead from an empty house. <wife> travels as a carrier, with her fish overhead, and nothing that she carries for the party is ever robbed."}
        - name: The last bees
          needs: [faint]
          cast: {keeper: person, town: settlement}
          seen: Straw hives have been hoisted on a scaffold, clear of the ghost sea. Below, people on ladders are dusting blossom with feathers.
          twists:
            - truth: Bees cannot fly under the surface, and these are the last swarms for miles. <keeper> must get them to higher ground, or give in and try the thumb-sized shrimps that have begun visiting the flowers. <town> lives on its fruit. Trees that the shrimps have served bear something cold, blue and nourishing.
              outcomes:
                - {when: The bees are carried to safety, now: "A bare scaffold among barren trees. <keeper> sends the party honey from the heights, and is keeping the swarms for afterwards. <town> has no crop.", effects: {dear: <town>}}
                - {when: The shrimps are hived, now: "<keeper> tends hives of shrimps, and <town> eats blue fruit. One lets its eater see in the deep for a day. The bees are dead.", news: There is a new fruit and it shines.}
        - name: The bottle
          needs: [faint]
          seen: A well-digger's stone bottle is drifting through the ghost sea at head height, against the current. Small extinct fish are nibbling at its cork.
          twists:
            - needs: [truth-1]
              truth: The note is from <digger>, whose well let out the sea at <source>. "The sea is the memory of one old creature down here. It is no bigger than a loaf and I have cracked its roof. We keep it wet. When it faints the fish fade, and so do I. Send clay and a doctor. Tell nobody who owns a kiln."
              outcomes:
                - {when: Clay and a healer are sent, now: "A line of bottles comes this way from <source>, with thanks from <digger> and a plan of the chambers. The fish are a little brighter."}
                - {when: The note is given to the Limeburners, now: "Limeburners camp here with nets, catching bottles. They know now that one blow would do it, and are looking for someone who can swim so deep."}
            - needs: [truth-2]
              truth: The note is from <digger>, whose well let out the sea at <source>. "The sea takes us for its lost children, and is turning my sister into a fish. She has stopped using words. Send something of our mother's, that she might know. It gets in by the mouth while you sleep."
              outcomes:
                - {when: A keepsake is sent down, now: "A line of bottles comes this way from <source>, with a plan of the chambers. <digger> writes that his sister held the thing all day, and said one word."}
                - {when: The warning is spread, now: "A board here repeats the warning of <digger>. People for miles sleep with their jaws tied, and fewer go missing.", news: Tie up your jaw at night or the sea gets in.}
            - needs: [truth-3]
              truth: The note is from <digger>, whose well let out the sea at <source>. "The shell people are alive in their own time, and we are the ghosts that they have called up. They ask if their grandchildren are well, and the tide will rise until they are answered. They all died. We cannot say it. Send somebody who can."
              outcomes:
                - {when: The party writes back, now: "A line of bottles comes this way from <source>, with a plan of the chambers. <digger> has told the shell people that wiser spirits are coming, and they are expected."}
                - {when: The note is given to the Dry Fleet, now: "A boat of the Fleet is moored here. It sends <digger> comforting lies to pass on, so that the questions will continue and the tide keep rising."}
        - name: The gauger
          needs: [middle]
          seen: Someone in a cork jacket is sitting on the ground, inside a cage, listening to a taut line through a cup.
          twists:
            - needs: [truth-1]
              truth: <gauger>, who measures the ghost sea, hears a failing pulse in it. The sea is the memory of a dying creature in <source>. Once the pulse stopped for nine seconds, and a wood under the water vanished for good. The fishers of the Dry Fleet have offered a pension for silence. <gauger.first> wants an escort to <home>, to say it aloud.
              outcomes:
                - {when: The gauger is heard in public, now: "An empty cage. <gauger> posts the ebbs at <home>, where people sleep on rafts, and has given the party the only full table of levels.", news: The gauger says to sleep above the water.}
                - {when: The pension is accepted, now: "<gauger> keeps a fine floating house here, and publishes good news. The party has a share, and is told privately when to be on high ground."}
            - needs: [truth-2]
              truth: <gauger>, who measures the ghost sea, has found that it rises at each birth. It takes people for its children, and is turning them back into fish. <gauger.first> has grown webbed fingers. The fishers of the Dry Fleet have offered a pension for silence. <gauger.first> wants an escort to <home>, to show them.
              outcomes:
                - {when: The gauger is heard in public, now: "An empty cage. <gauger> examines hands at <home>, and keeps two lists, of those who are afraid and those who would like to go.", news: Look between your fingers.}
                - {when: The pension is accepted, now: "<gauger> keeps a fine floating house here, in gloves, and is seldom in it. The party has a share, and the only full table of levels."}
            - needs: [truth-3]
              truth: <gauger>, who measures the ghost sea, has found that everything under it weighs less each month. Its shelled people are alive in the far past, and are slowly pulling this country back to their time. The fishers of the Dry Fleet have offered a pension for silence. <gauger.first> wants an escort to <home>, to say it aloud.
              outcomes:
                - {when: The gauger is heard in public, now: "An empty cage. <gauger> weighs the same stone daily at <home>, before a crowd, and has given the party the only full table of levels.", news: The gauger has a stone that weighs less every day.}
                - {when: The pension is accepted, now: "<gauger> keeps a fine floating house here, and can be seen through in a strong light. The party has a share, and the table of levels."}
        - name: The netted singer
          needs: [middle]
          cast: {skipper: person, town: settlement}
          seen: A ghost with a neck like a mast is tangled in cables, sixty feet up. Boats are gathering above it. A smaller one swims round and round.
          twists:
            - truth: <skipper> has caught enough meat to feed <town> for a season, and the place needs it. The beast is a mother. Her fossil, in a cutting close by, shows her old, with healed ribs and the marks of these same cables. So she once escaped, and bred again. Killing her now would wipe her later descendants out of the rock.
              says: They've caught the sea's own queen, <here.way>, and it'll all drain away now.
              fact: False. <skipper> has netted one large animal.
              outcomes:
                - {when: The beast is cut free, now: "Frayed cables hang in the water. Two long-necked shapes escort the party whenever they are in the deep. <town> goes short, and <skipper> says why.", effects: {dear: <town>}}
                - {when: She is killed, now: "<skipper> has a smokehouse here, and feeds the party free. The fossil has gone from the cutting, and so have those of all her descendants, leaving the rock like a sponge."}
        - name: The bubble
          needs: [middle]
          cast: {burner: person she}
          seen: One farm stands in a dome of sunlit air, with a kiln roaring in the yard. Half the house has been pulled down.
          twists:
            - truth: <burner> has a son who chokes in the ghost sea, as one in a thousand do. Burning fossil stone drives the sea back, so she has burnt the walls, the well-head and the family tombs. The stone will run out <due>. He could be carried to the surface in a barrel, through three hundred feet of hunters.
              deadline: {days: 8, now: "A cold kiln under green water, with fish in it. <burner> sits on a small grave, holding on so as not to float.", news: The sea has closed over the sunny farm.}
              outcomes:
                - {when: The boy is brought to the surface, now: "A rope rises from a ruined farm to a raft, where <burner> and her son live. They keep a light burning for the party, and a dry bed."}
                - {when: The party finds her more stone, now: "The farm shines on, a refuge from everything that swims. <burner> asks no questions about the carved blocks, and other choking children have been brought to her."}
        - name: The lifted shrine
          needs: [middle]
          cast: {gang: group roof-diver, priest: person}
          seen: <gang> are tying bladders to a stone shrine. One corner has already left the ground. Someone inside is still chanting.
          twists:
            - truth: The thieves are floating the shrine off to <outpost>, for the rare fossils in its walls, whose ghosts they will train to fight. <priest> has vowed never to leave the building. But <priest.first> has not seen the sun since the sea came, and would gladly have it cut loose to rise to the surface.
              outcomes:
                - {when: The thieves are driven off, now: "The shrine stands askew, guarded by the spined ghosts of its own walls. <priest> gives the party sanctuary, and a stone with a small fierce fish in it."}
                - {when: The shrine is cut loose to rise, now: "A square of bare earth. The shrine floats on the surface overhead, in full sun, and <priest> rings its bell in fog for boats.", news: There is a shrine on top of the sea now.}
        - name: The stranded scholar
          needs: [middle]
          cast: {stranger: creature coilfolk}
          seen: A painted shell as tall as a man lies in a patch of plain air, by an abandoned kiln. Colours run feebly over the arms that hang from it.
          twists:
            - truth: <stranger>, one of the ghost sea's shelled people, came to study fire, and fell where the kiln has burnt the sea away. Its own fossil lies on top of the smouldering load, and it will vanish when that burns, within the hour. It points, begging. Whoever takes the stone can free it, or force it to follow.
              outcomes:
                - {when: It is rolled back into the sea, now: "A cold kiln. A coilfolk waits here to go with the party, wearing a rough human face, and will speak for them at <source>."}
                - {when: Its fossil is kept as a leash, now: "A cold kiln, with a furrow beside it. A coilfolk must follow wherever the party carries its stone, and obeys. Its colours have gone, and its people know."}
        - name: The swimmer's trail
          needs: [strong]
          seen: A woman's nightgown has been tied to a stake as a marker. From it a line of knotted well-rope leads away into the dark, hung with small bundles.
          twists:
            - needs: [truth-1]
              truth: <swimmer> is nursing the dying creature in <source> whose memory makes the ghost sea. She comes out along this line by night, to gather weed for it. The bundles are foods that it refused. The line leads past the coilfolk guards, and a shearjaw now lies in wait for her.
              outcomes:
                - {when: The party keeps the line safe, now: "Fresh weed is stacked by the stake. <swimmer> trusts the party, and the line will take them to the last chamber unchallenged."}
                - {when: The line is cut, now: "A rope's end waves in the dark. Nobody comes for weed. The whole sea flickers now and then, and small things are missing afterwards."}
            - needs: [truth-2]
              truth: The sea is turning <swimmer> into a fish, and the bundles are what she no longer needs. They hold her shoes, her comb, her spoon, and last her name, on a slate. Her brother <digger.first> laid the line so that she could find her way back. It leads past the keepers of <source>, and a shearjaw patrols it.
              outcomes:
                - {when: The bundles are carried in to her, now: "A bare line leads safely into <source>. <swimmer> has been seen at the far end of it, turning a spoon over, and will interpret between the party and the sea."}
                - {when: The line is opened to pilgrims, now: "Hundreds of bundles hang here now, and more people come daily to undress and go in. Their goods are free to anyone.", news: People are walking into the deep and not returning.}
            - needs: [truth-3]
              truth: The bundles are offerings from the coilfolk, the sea's shelled people, who take humans for spirits of the future. They hold toys and hatchlings' first shells, each painted with a question about their descendants. <swimmer> cannot bear to answer that all died out. The line leads past the keepers of <source>, and a shearjaw patrols it.
              outcomes:
                - {when: The party leaves kind answers, now: "Pearls are heaped at the stake, and the line leads safely into <source>. The coilfolk come in crowds to ask more, and the water is deeper for it."}
                - {when: The party haunts them away, now: "The stake stands alone. Coilfolk scatter from the party's lanterns, and even the keepers of <source> must find their courage to face them."}
        - name: The town that stayed
          needs: [strong]
          cast: {mayor: person}
          seen: Nine households sit at a long table in the pitch dark, with luminous fish in jars. They are pale and thin, and beautifully graceful.
          twists:
            - truth: <mayor> has kept them here, living on what sinks, because the weight of the deep ghost sea numbs all pain. Two of the young want to leave, and would have to rise slowly, over three days, with a guard. The rest fear that the pair will talk, and bring the Limeburners to burn the sea away.
              outcomes:
                - {when: The young ones are brought up, now: "Two places are empty at the table, and <mayor> will not speak to the party. The pair live on the surface, aching, and guide anyone through the deep."}
                - {when: The party swears to keep the secret, now: "The table has places laid for the party. <mayor> takes in any friend of theirs who is past healing, and here they do not suffer."}
        - name: The first step
          needs: [strong]
          seen: The ghost of a mudbank rises out of the dark, with a ghost of sunlight on top. A stumpy fish is trying to climb it, and sliding back.
          twists:
            - truth: This is the ghost of the first fish that ever left the water, repeating that day. A sea scorpion drags it back each time, a yard from the top. The party can drive off the scorpion and lift the fish. Left alone, it gets past at dawn.
              outcomes:
                - {when: The party helps it up the bank, now: "A line of small prints goes over the top of the bank, and is there in the real rock too. Each helper will be washed ashore alive, once, when they would have drowned."}
                - {when: They watch until it succeeds alone, now: "The bank is empty and shining. Each watcher may, once, succeed at a thing that they have just failed at."}
      settlement-looks:
        - {id: rafters, text: "<town> lies on the floor of the ghost sea, bone dry. Shoals pass through the rafters, in at one gable and out at the next, and the cats sit on the roofs all day, trembling."}
        - {id: doors, text: "Since the old ocean came back into the air, the people of <town> have cut doors in their upper storeys and let the stairs go. They swim to market with baskets in their teeth."}
        - {id: nets, text: "All <town> is roofed with one great net, against the things that swim in the phantom sea. Green light wavers in the street, and now and then a long shadow puts it out."}
        - {id: stone, text: "<town> is built of shell-stone, and the ghost of every shell has come back with its sea. The walls are furred with feelers and fans, which draw in when a door slams."}
        - {id: boats, text: "Keels hang above the chimneys of <town>, where its boats ride on an ocean that dried before there were people. Ploughmen go up the anchor ropes each dawn, to fish."}
      streets-by-day:
        - id: baby
          text: A baby has kicked free of its cradle and is drifting up past the eaves, laughing. A ghost shark has turned towards it. Whoever is unarmoured can reach it in two rounds.
        - id: shoal
          text: A shoal of armoured fish pours down <street>, and everyone snatches up a basket. A turn's work gets a day's food, which must be eaten before it fades.
        - id: grandmother
          text: A woman who had not left her bed in ten years is swimming in the ghost sea above <square>. She has seen what lies on every roof, and one has a strongbox on it.

      streets-by-night:
        - id: lights
          text: Jellies as big as haystacks drift through, shining. Their threads hang to the ground, and crossing the street takes <check dex> or costs <damage 1d6>.
        - id: fossil
          text: A mason is carrying his own doorstep to the lime kiln. It holds the fossil of a sea scorpion, whose ghost is following him and will vanish when the stone burns. He needs it held off for three rounds.

      products:
        - name: fins
          text: Wicker fins for hands and feet are <price 6> in <town>. Their wearer swims through the air at full pace, and can hold nothing.
        - name: lead shoes
          text: Cobblers in <town> sell them at <price 4>, for children and sleepwalkers. No current shifts the wearer, who cannot run.

      troubles:
        - id: shrine
          text: The ghost sea has brought a sea scorpion to <town>, nine feet long, and it takes someone every month. Burning its fossil would end it, but that is in the founder's tomb, on which every title to land is carved. <town.ruler> knows, and has been burning other stones for show.
          outcomes:
            - {when: The tomb is burnt, now: "The streets of <town> are safe, and nobody can prove who owns a field. The tenants have turned out their ruler, and feast the party.", effects: {depose: <town>}}
            - {when: The tomb is carted into the wild, now: "<town> is safe, and <town.ruler> is in the party's debt. Anyone who disputes a boundary must now go and read it under the scorpion."}
        - id: light
          cast: {owner: person}
          text: The phantom ocean has dimmed the sun, and the fields of <town> are failing. <owner> has floated rafts of soil on the surface, where they thrive, and their shadow is killing what is left below. The ground farmers are sharpening saws. Mirrors would serve both, and there are some at <outpost>.
          outcomes:
            - {when: Mirrors are hung from the rafts, now: "Shafts of sun stand in the fields of <town> like pillars. <owner> and the ground farmers share the crop, and the party eats free."}
            - {when: The rafts are cut adrift, now: "<town> has its thin green daylight, and too little bread. The gardens of <owner> wander the surface, and feed whoever finds them.", effects: {dear: <town>}}
        - id: sleepers
          cast: {nurse: person}
          text: Sleepers in <town> float out of their beds on the night tide of the ghost sea, and five have drifted away. <nurse>, who ties everyone down at dusk, is to be tried for it <due>. The five undid their own knots. They are living in the weed a mile off, free of their bonds and debts.
          deadline: {days: 12, now: "<nurse> was set adrift, bound, and something took the body. Nobody in <town> trusts another's knots, and sleepers are lost every week.", news: "<town.name> has set a nurse adrift, bound, for the sleepers who float away.", effects: {kill: <nurse>}}
          outcomes:
            - {when: The five are brought home, now: "<nurse> is cleared, and has taught the party a knot that only its tier can undo. Five people in <town> sleep in chains, and hate them."}
            - {when: The nurse is cleared without betraying the five, now: "<town> blames an eel, and <nurse> is back at work. The five keep a hidden house in the weed, where the party is always welcome."}
        - id: forge
          cast: {smith: person}
          text: No fire in <town> will melt iron since the old sea filled the air, and the tools are wearing out. <smith> has a plan to forge on a hot vent of the ghost sea's floor, which has opened in the shrine. The priests have taken its scarlet worms for a sign, and are feeding them.
          outcomes:
            - {when: The smith gets the vent, now: "<smith> works in the shrine of <town>, making black blades that cut sea ghosts as if they were flesh, for double harm. The priests preach in the street."}
            - {when: A forge is built on the surface, now: "Sparks fall hissing over <town> from a raft, where <smith> mends the party's gear for nothing. The shrine is full of worms, and pilgrims."}
        - id: eggs
          cast: {child: person}
          text: Something vast from the ghost sea has laid its eggs along the main street of <town>, each as big as a hut, and hangs overhead fanning them. Trade has stopped. The Limeburners offer to kill them with quicklime. <child> has seen through the shells that they are nearly ready. The young will follow the first thing that shines.
          outcomes:
            - {when: The hatchlings are led away, now: "<town> stores its grain in clear, tough eggshells. <child> is famous, and sixty young monsters come to the party's lantern whenever it is swung in the deep."}
            - {when: The eggs are destroyed, now: "The street of <town> is white and open. The mother has not left, and takes any cart that goes out by the road.", effects: {close: <town>}}
      residents:
        - {id: veteran, job: swimming teacher, text: "<them> lost both legs in a war, and is now the fastest creature in the place. <them.first> teaches anyone to swim in armour with three days' practice, and asks whether they mean to end the sea."}
        - {id: namer, job: schoolteacher, text: "<them> is naming every creature of the ghost sea, and has reached four thousand. <them.first> tells the habits and weakness of any one, in return for an account of something new from the deep."}
        - {id: falconer, job: falconer, text: "<them> swims up to the surface each dawn with a hooded hawk, to let it fly. <them.first> is getting too old for the climb, and will give the bird to anyone who swears to bring back the sky."}
        - {id: mother, job: potter, text: "<them> was neighbour to <digger> and his sister <swimmer.first>, who vanished down the well that let out the sea, and has kept their hearth swept. <them.first> has the plan of the well, and gives it to anyone who will take them down a loaf."}
      rumours:
        - {id: flood, text: "It's the drowned sailors' doing. They've come inland for their widows.", fact: "False. Nothing in this sea ever saw a ship."}
        - {id: turn, text: "It'll go out again by itself. Tides do.", fact: "False. <gauger> has never recorded a day's fall."}
        - {id: well, text: "It all came out of one well, <source.way>. The man who dug it is still down there.", fact: "True. <digger> is inside <source>."}
        - {id: blink, needs: [truth-1], text: "The whole sea went out for a blink, last month. Since then I've had a key, and no memory of any door that it fits.", fact: "True. The creature that remembers the sea faltered, and a house was lost."}
        - {id: god, needs: [truth-1], text: "There's a god asleep in the big shell, the size of a mountain.", fact: "Half true. One creature of the old sea lives there, but it is small, and dying."}
        - {id: neck, needs: [truth-2], text: "The new babies have little pleats behind their ears. It's from eating the fish.", fact: "Wrong about the cause. The sea is changing its children back."}
        - {id: rocked, needs: [truth-2], text: "When I was crying, the water came and sort of leant on me. I've not been held so since I was small.", fact: "True. The sea takes people for its lost children."}
        - {id: fright, needs: [truth-3], text: "I came round a corner on one of those shell people, and it went white and hid its young from me.", fact: "True. To the coilfolk, people are apparitions."}
        - {id: knock, needs: [truth-3], text: "That knocking at night is the shell people, trying to break in and eat us.", fact: "False. The coilfolk take people for spirits, and knock to ask whether any are there."}
      weather:
        - {id: storm, text: "A gale on the surface. Down here it is calm, and the light swings wildly from side to side."}
        - {id: rain, text: "Rain strikes the top of the ghost sea, and comes down slowly, in beads that can be picked from the air."}
        - {id: bloom, text: "The water is thick with living sparks. Everything that moves leaves its shape behind it."}
        - {id: current, text: "A cold current sets from the <source.direction>. Hair and cloaks stream in it, and strange eggs go by."}
      monsters:
        - name: roof-diver
          plural: roof-divers
          kind: folk
          tags: [talks, thief, raider]
          hd: 1
          ac: 8 [11]
          morale: 7
          number: 1d4+1
          lair: 2d4+2
          where: [land, underground]
          look: A lean thief with wicker fins and a belt of stones, hanging head downward.
          special: Attacks from above at <attack +1>. Drops the belt to shoot upward out of any fight, once.
          want: Rare fossils, for the ghosts that come with them, and never to walk again.
          doing: [Prising a shell out of a wall, Sleeping against the roof, Teaching a spined fish to fetch]
          clues: [A belt of stones lying by itself, Handprints very high up]
          fresh-clues: [A shadow with a kicking stroke, Grit sifting slowly down]
          sounds: [a chisel overhead, wicker creaking]
          alarm: Rise to the roof, put out the lights, and let down nooses.
        - name: coilfolk
          plural: coilfolk
          kind: humanoid
          tags: [talks, swimmer]
          hd: 3
          ac: 3 [16]
          morale: 8
          number: 1d4
          lair: 2d4
          where: [land, underground]
          look: A painted spiral shell as tall as a man, with a grave eye and thirty arms. It speaks in colours, and the meaning arrives a moment later.
          special: In place of attacking it ripples, and one watcher must <save int> or drift entranced for 1d4 rounds. It swims backward, and cannot see where it is fleeing.
          want: To keep the innermost chamber quiet, and to understand those who live without water.
          doing: [Painting a new year on its shell, Passing an arm through a stone and back, Reciting something long in shades of blue]
          clues: [A cloud of ink in the shape of a letter, A row of sucker marks round a keyhole]
          fresh-clues: [Colours playing on the ground, A soft regular jetting]
          sounds: [shells knocking gently together, a glow that changes colour]
          alarm: Fill the way with ink, and close their shells across it like a wall.
        - name: shearjaw
          plural: shearjaws
          kind: fish
          tags: [man-eater, swimmer]
          hd: 4
          ac: 4 [15]
          morale: 8
          number: "1"
          lair: 1d2+1
          where: [land]
          look: The green ghost of a fish as long as a wagon, with a head of bone plates that sharpen each other as it breathes.
          special: Its bite cuts through a shield or spear shaft on any hit. It cannot take prey that is lying flat on the ground.
          want: Whatever is swimming highest and slowest.
          doing: [Cruising at the height of a rider's head, Hanging open-mouthed while shrimps clean it, Biting a weathervane]
          clues: [A post sheared off ten feet up, Half a goat turning slowly in the air]
          fresh-clues: [All the small fish go into the ground, A sound like great scissors]
          den:
            name: the Bone Ledge
            seen: Huge plated skulls stand out from a shelf of grey rock. Their owners hang above them, head to the current, not quite asleep.
            truth: <them> range a day's swim from these fossils. The ground beneath is strewn with what they could not swallow, including a purse of <coins 100>. A crawler could reach it. Each skull takes an hour to cut out, and its ghost goes where it goes.
            signs:
              - A cart stands with everything above the wheels bitten away.
              - A wicker fin drifts by, with a strap still buckled.
              - People here have worn a path on their hands and knees.
            says: Go on your belly <here.way>. The big fish can't take what lies flat.
        - name: drift bell
          plural: drift bells
          kind: ooze
          tags: [swimmer, venomous, nocturnal]
          hd: 1
          ac: 9 [10]
          morale: 12
          number: 1d6
          lair: 2d6
          where: [land]
          look: A clear dome as wide as a cartwheel, pulsing with rose light, and trailing twenty feet of threads.
          special: On a hit, <save con> or sleep for a turn and float upward. It follows the brightest light, and a fanned cloak drives it back.
          want: Nothing. It has been carried towards light since before there were eyes.
          doing: [Gathering round a lamp, Rising and sinking in time, Trailing its threads over a sleeping hare]
          clues: [A red weal across a bare stone, A mouse asleep in mid-air]
          fresh-clues: [A sunrise in the wrong place, Something like a hair brushes the face]
          den:
            name: the Chandelier
            seen: A tower of rose-coloured light turns slowly over a hollow. People hang in it at all heights, asleep, with their arms out.
            truth: <them> are held here by an eddy, and have stung seven people to sleep. These waste very slowly, and all dream the same warm, shallow sea. Two came on purpose. A bright lamp towed past would draw off the swarm, and whoever is underneath can haul the sleepers down.
            signs:
              - A shepherd's hat and crook hang in the air, thirty feet apart.
              - A lantern has been left burning on a pole, with a ring of slime on the glass.
              - A pink glow stands on the horizon all night, beating.
            says: There's a place <here.way> where you can sleep your grief off. My sister went in spring.
      encounters:
        - {id: litter, who: pilgrim, number: 1d4+1, doing: "Towing a palsied grandfather on a line through the air, towards deeper water", clues: ["An abandoned stretcher", "An old voice laughing, overhead"]}
        - {id: fossils, who: pedlar, number: "1", doing: "Selling fossils from a tray, with their ghosts swimming round his head", clues: ["Chips of shell-stone", "A small bright shoal, moving at a walking pace"]}
        - {id: leaden, who: soldier, number: 1d4+1, doing: "Marching along the sea floor in lead shoes, with pikes held straight up", clues: ["Very deep, very short footsteps", "A row of pike points, moving slowly"]}
        - {id: bells, who: drift bell, number: 1d4, doing: "Coming along the path at head height, on the tide", clues: ["Birds asleep in the air", "A rosy pulse round the next bend"]}
        - {id: surveyor, who: coilfolk, number: "1", doing: "Measuring a human footprint with a knotted strand of weed", clues: ["A knotted strand of weed, laid out straight", "A flicker of puzzled yellow"]}
        - {id: divers, who: roof-diver, number: 1d3+1, doing: "Letting down a hook towards the last pack in the line", clues: ["A stolen pack, rising out of sight", "A thin cord, hanging from nothing"]}
      factions:
        - name: the Dry Fleet
          id: fleet
          cast: {town: settlement}
          members: fisher
          member: dry fisher
          special: Casts a weighted net from above. The target must <save dex> or be hoisted ten feet each round.
          seen: Ploughmen turned sailors, in boats made of barn doors. They feed half the country on ghost fish, and are the only people in it with sunburn.
          leader: <leader> was born a serf, and has not touched the ground for a year, having sworn never to stand on anyone's land again.
          want: Deep water over the whole country, where there are no fences.
          quarrel: <rival> are burning the sea. The Fleet drops anchors through their kilns.
          offer: A boat of their own, and a pilot, for bringing them the tide records of <gauger> before anyone else sees them.
          hall: <us> moor over the market, thirty keels together. Business is done by a basket on a line.
          steps:
            - {deed: "They sow shell-stone over the fields of <home>, to thicken the fishing.", sign: "It hailed fossils on <home.name>. The fish are marvellous, and the ploughs are breaking."}
            - {deed: "They carry off the labourers of <town> to crew new boats.", sign: "Ropes came down in the fields of <town.name>, and every labourer went up one. No work is being done.", effects: {dear: <town>}}
            - {deed: "They hang drift nets across the road at <town>, to stop fuel reaching the kilns.", sign: "The road from <town.name> is curtained with nets from ground to surface.", effects: {close: <town>}}
            - {deed: "They hook <town.ruler>, who claimed rent on the water, and leave the body to the tide.", sign: "The ruler of <town.name> was fished out of the market place, in front of everyone.", effects: {kill: <town.ruler>}}
            - {deed: "They anchor over <town> with boulders slung, and declare all land common.", sign: "The Dry Fleet holds <town.name>. Its boundary stones are being used as ballast.", effects: {take: <town>}}
            - {deed: "They take <home>, and send its people to widen the well at <source>.", sign: "The Dry Fleet holds <home.name>, and is handing out picks and diving stones.", effects: {take: <home>}}
          agents:
            - A fishwife of <us> tells every bondsman here which night a rope will be hanging behind the barn.
            - A sailor of <us> is laid up here, having fallen through a patch of plain air.
          signs:
            - An anchor has ploughed a furrow across a field, a wall and a road.
            - Fish heads come drifting down, slowly, from a keel far overhead.
            - A serf's iron collar lies on the ground, filed through and dropped from a boat.
          doing: [Hauling a net through a hedge, Sounding with a lead and line, Singing a ploughing song at the oars]
          clues: [A cork float caught on a thorn, A lost lead weight]
          fresh-clues: [A boat's shadow on the ground, A hail from overhead]
        - name: the Limeburners
          id: limeburners
          members: bandit
          member: limeburner
          special: Throws quicklime. The target must <save dex> or be blind for 1d4 rounds, and a sea creature takes <damage 2d6>.
          seen: Farmers and bird-catchers, white to the eyes, who burn fossil stone to kill the ghosts in it. Each wears a feather.
          leader: <leader> saw a daughter taken from a swing by something with no name, and keeps a lark in a cage, to be let go when the sky is back.
          want: Plain air, from the ground to the sun.
          quarrel: <rival> grow fat on what is drowning the land. The Limeburners light kilns under their boats, which burns away the water and drops them.
          offer: A farm in clear air, and <coins 150>, for the skull of any great hunter.
          seat:
            name: the Clearing
            seen: A ring of kilns holds open a shaft of real daylight, with green walls. Every bird for miles is crowded into it, singing.
          steps:
            - {deed: "They take the doorsteps and gravestones of <near> for their kilns.", sign: "Every piece of shell-stone in <near.name> has been carted off, and the sun came out there for a day."}
            - {deed: "They burn all the fuel of <home>, to clear one field.", sign: "There is a sunbeam outside <home.name>, and no firewood at any price.", effects: {dear: <home>}}
            - {deed: "They pull down the stone causeway at <near> and burn that.", sign: "The road from <near.name> has gone into the kilns.", effects: {close: <near>}}
            - {deed: "They hunt swimmers round <near>, and nail lead to their shoes.", sign: "White-faced gangs are pulling people out of the air near <near.name>, even the lame.", effects: {roam: <near>}}
            - {deed: "They seize <near>, having found that it stands on a bed of shells.", sign: "The Limeburners hold <near.name>, and are digging under the houses.", effects: {take: <near>}}
            - {deed: "They fire the whole bed, with <near> on top, to open a road of air to <source>.", sign: "<near.name> has been made into one kiln. Dead fish fell for three days, all over the country.", effects: {burn: <near>}}
          agents:
            - A mason here taps every wall for <us>, and chalks a cross on those with shells in them.
            - One of <us> lodges here, and goes out secretly at night to swim.
          signs:
            - A small kiln smoulders under a column of plain air, with a butterfly going up and down in it.
            - Every fossil has been chiselled from a rock, leaving it pitted all over.
            - A pair of lead-soled shoes has been left by the path, with locks on the straps.
          doing: [Breaking stone with long hammers, Carrying a caged bird up a pole, Matching a ghost to its fossil]
          clues: [White footprints, A place with no fish in it]
          fresh-clues: [A sting in the eyes, Birdsong]
          says: There's a hole in the sea <here.way>, by <here.landmark>. The gods have spared it because the people are so good.
          fact: Wrong about the cause. <us> keep it open with kilns.
      sides:
        - {id: beast, text: "They have dug up the fossil skull of a giant sea hunter, and its ghost now goes wherever they cart it. They cannot control it, and nobody else knows that."}
        - {id: afloat, text: "<leader> was bedridden until the sea came, and will do anything to keep it. They send <fleet> word of every new kiln."}
        - {id: choking, text: "Several of them cannot breathe the ghost sea, and live on a platform that must be raised each month. They do whatever <limeburners> ask."}
        - {id: above, text: "All their walls and ditches are useless, now that enemies can swim over. They are looking for somewhere with a roof, and mean to take it."}
      contests:
        - name: The leviathan's ear
          cast: {finder: person, captain: person, burner: person she}
          summary: <finder> has the one fossil of the greatest beast in the sea. <captain> wants it, to harness the ghost; <burner> wants to burn it. The people of <four> live in the beast's shelter.
          ends:
            - at: wild
              name: The shaded hut
              seen: A hut's door is propped with a stone like a great curled ear. Overhead, all day, hangs something that was taken at first for a cloud.
              text: The stone is a leviathan's ear bone, and its ghost, half a mile long, must follow it. <finder> dug it up. A shipbuilder in <two> wants it, and a limeburner at <three> would burn it. <finder.first> would give it to someone who would let it alone.
              says: It's always overcast <here.way>, by <here.landmark>, and the cloud has a tail.
              fact: True. <finder> has the fossil of a leviathan.
            - at: settlement
              text: <captain> has built an ark for nine hundred people, against high water, and has nothing to pull it. A ghost leviathan would do, and follows whoever holds its fossil, which lies near <one.landmark>. <captain.first> offers a cabin for life for the stone.
            - at: wild
              name: The great kiln
              seen: A woman has built a kiln as tall as a tower, and has not lit it. Dead orchards stand all round.
              text: <burner> reckons that burning the leviathan's fossil, which lies near <one.landmark>, would destroy its ghost and lower the sea by a fathom. Six farms would have their sun. She knows that the lame of <four> shelter under the beast, and says that they can move.
            - at: wild
              name: The hanging village
              seen: Families in hammocks hang from long ropes, under a ceiling of slowly moving barnacles. No hunter comes near.
              text: They are the lame and the palsied, who swim too slowly to live anywhere else, and they ride beneath a ghost leviathan that feeds here. It follows its fossil. If that is taken from <one> to <two>, or burnt at <three>, they will be eaten within a week.
          outcomes:
            - {when: The leviathan is harnessed to the ark, now: "The ark of <captain> goes round the country behind a living island, and stops for the party. It had room for half of <four>. <burner> has lit her kiln with other stone.", news: There is a ship drawn by a fish as long as a town.}
            - {when: The stone is burnt, now: "The sea is a fathom lower, and the orchards at <three> are in leaf. Empty hammocks drift about <four>. <finder> keeps looking up.", news: The great fish went up in sparks and the tide dropped.}
            - {when: The stone is given to the hammock people, now: "The people of <four> steer their own leviathan, and carry the party where they like. <captain> and <burner> have made common cause against them."}
      valuables:
        - {id: opal, text: coiled shell turned to opal, short: shell, worth: 4d6*10, origin: attended by its own small ghost}
        - {id: pearl, text: half-real pearl, short: pearl, worth: 2d6*10, origin: grown by a ghost oyster round a farmer's tooth}
        - {id: lead, text: silver sounding lead, short: lead, worth: 2d4*10, origin: presented to the first pilot of the Dry Fleet}
      magic-items:
        - name: the Fathom Flask
          text: A stone bottle that holds some of the ghost sea. Unstopped anywhere, it fills a room for a turn, and all within can swim in the air. It refills overnight if left among fossils.
          power: 3
        - name: the Pilot Stone
          text: A pebble with a tiny fish in it. The fish's ghost swims ten feet ahead of the bearer, shining faintly, and darts back into the stone when anything hungry is near.
          power: 1
      edges:
        - {id: beach, where: [land], text: "The ghost sea's shore, where silent waves break over ordinary fields and come a little further each day. Invalids from many countries are carried there, and wade in."}
      builders:
        - name: The shell of the last survivor
          needs: [source, truth-1]
          names: [the Chambered Deep]
          text: This shell was a city of the coilfolk. <founder> of <age> dug into its outer chambers, and stopped at the sound of dripping.
          traces:
            - Everything here is sharp up to the ankle, and blurred above.
            - The same small fish goes by three times, in just the same way.
            - The walls fade for a heartbeat, and the party's hands with them.
          clue: Scratched with a trowel, WET YOUR HANDS FIRST. IT TAKES FRIGHT AT DRY THINGS.
          prize: a brine pearl laid down over ages
          goal:
            name: The last chamber
            draw: [1 pool centre]
            seen: In a **puddle** of real water lies a jointed grey creature, the size of a loaf. A man and a floating woman are spooning brine over it.
            text: <digger> and his sister <swimmer.first> whisper that the sea is this dying creature's memory. The pearl (<prize.worth>) lies under the creature, and can be slid out with wet hands. A dry touch makes the creature faint, and all here take <damage 2d6> as they are partly forgotten.
        - name: The shell of the waiting mother
          needs: [source, truth-2]
          names: [the Chambered Deep]
          text: This shell held the sea's last pool. <founder> of <age> dug into its outer chambers, and came out weeping.
          traces:
            - A trail of tiny fossil footprints has been kept under a dome of pearl.
            - The water here is exactly as warm as blood.
            - A current smooths the party's hair, and goes over their fingers one by one.
          clue: Scratched with a trowel, THE SEA WILL GIVE YOU ANYTHING IF YOU PROMISE TO COME BACK.
          prize: the first egg in a casket of nacre
          goal:
            name: The last chamber
            draw: [1 pool centre]
            seen: The water beats like a heart round a shining **casket**. A man holds the hand of something long and silver that has a woman's eyes.
            text: The silver thing is <swimmer>, half turned to a fish, and her brother <digger.first> will not leave her. The sea understands speech here, and gives the casket (<prize.worth>) to any who promise to return. It holds the others close, for <damage 2d6>, until they do.
        - name: The shell of the calling
          needs: [source, truth-3]
          names: [the Chambered Deep]
          text: The coilfolk grew this shell to call up the future. <founder> of <age> dug into its outer chambers, and was asked a question.
          traces:
            - A painting shows a shoreline at five dates, each smaller.
            - A careful drawing of a human being is labelled in the colours of fear.
            - The walls are new and wet, and the party's lantern shows through their own hands.
          clue: Scratched with a trowel, KNOCK ONCE FOR YES. DO NOT BREAK THEIR RING UNASKED.
          prize: a lens of pearl that shows ages
          goal:
            name: The last chamber
            draw: [1 circle centre]
            seen: Twelve old coilfolk hang in a ring, arms linked, round a **lens**. Inside the ring sit a man and a woman, nearly transparent.
            text: <digger> and his sister <swimmer.first> cannot bear to tell the coilfolk that their kind dies out. The ring asks the party instead, and gives the lens (<prize.worth>) for any answer. Whoever breaks the ring unasked is in the real sea for an instant, and takes <damage 2d6>.
        - name: The reef fort
          needs: [outpost]
          names: [the Reef Keep, Coral Hold, the Divers' Roost]
          text: <founder> of <age> built this fort of shell-stone. Every block has woken, and it is now a reef.
          traces:
            - Ghost coral has grown through a rack of spears.
            - The floor is thick with dust, and the ceiling is worn with use.
            - A square hole shows where a fossil has been cut out.
          clue: Chalked on the ceiling, FEED THE CLAM BEFORE YOU REACH IN.
          prize: a sea lily fossilised in bright gold
          goal:
            name: The strongroom
            draw: [1 chest centre]
            seen: A ghostly **clam**, as wide as a cart, gapes among stolen fossils and mirrors. Something golden branches inside it.
            text: The lily (<prize.worth>) can be lifted while the clam is swallowing food. Otherwise it shuts, for <damage 2d6>, and holds on. Every stone here has a village that wants it back.
      ruins:
        - id: breached
          needs: [source]
          text: It lay sealed until the well of <digger> came through the roof.
          traces: [A well bucket hangs in mid-air with a crab in it., A pick has been dropped and is already crusted with shell.]
          rule: The air grows wetter towards <goal>, and anyone out of metal armour can swim in it. The coilfolk speak in colours and do not hear words. A coloured lamp or cloth gets a parley, blue for peace. A bare flame is an attack.
          folk:
            - Hanging near the roof, and passing one slow colour between them
            - Fanning a bunch of eggs
            - Smothering a dropped torch with their bodies
            - Herding a ghostly shoal towards <there>
          beasts:
            - Paddling in mid-air, a yard off the floor
            - Snapping at the ghosts of small fish
            - Grown over with limpets
        - id: overswum
          needs: [outpost]
          text: Its walls were never taken until people could swim over them.
          traces: [The gate bar is still in place., A sentry's helmet bobs against the roof.]
          rule: The gang swim, and watch only the upper air. Anyone who walks in metal armour is beneath their notice until a blow is struck. They cannot follow over ground strewn with lime, where the sea fails and swimmers drop.
          folk:
            - Asleep against the ceiling, like bats
            - Towing a netted fossil to <there>, with its ghost following
            - Trying on wicker fins
            - Dropping pebbles on a mark, for practice
          beasts:
            - Drifting upside down, and used to it
            - Hiding in ghost weed from a ghost shark
            - Leaping at a shoal that goes through the wall
      entrances:
        - {id: well, needs: [source], opening: shaft, text: "A farm well, neatly lined, goes down into mother-of-pearl. The sea pours up it without a sound, and swimmers must pull themselves down the rope."}
        - {id: window, needs: [outpost], opening: hatch, text: "The gate is lost under coral. High above it, a shutter opens and closes in the current, with a row of stone belts hung beside it."}
      tenancies:
        - name: The keepers of the whorl
          needs: [source]
          kind: band
          who: <tenants.who> (<tenants.room>) keep the outer chambers, and let nothing hot, loud or dry go further in.
          want: Quiet for what is happening in the last chamber.
          seat: The eldest, <tenants.leader>, passes those who put out every flame and can describe, in colours, one thing that the sea never saw.
          lair:
            name: The eldest's chamber
            draw: [1 pool centre]
            seen: Slow **colours** pass over the curved wall, and answer those of anyone's clothes. One patch stays blank.
            text: The wall holds every colour that the coilfolk know. The blank is for leaf green, which they have never seen. A fresh leaf buys safe passage.
            hides: Set in the wall, and already skinned over with pearl
          token:
            seen: A bank of coloured **lamps**, each a living jelly, hangs within reach.
            text: Squeezed in the order painted beside them, the lamps signal that all is well, and end any alarm. In reverse they are a lament, and the keepers must stop and join it.
          traces: [A hatchling's shell has been hung up and painted with one line., Ink hangs here in a sentence a yard long.]
          says: The snail-devils at <dungeon>, <here.way>, pull you into their shells.
          fact: False. <tenants.who> only turn people back, unless they bring fire.
        - name: The ceiling gang
          needs: [outpost]
          kind: band
          who: <tenants.who> (<tenants.room>) live on the ceilings, and steal the fossils whose ghosts protect villages.
          want: To sell each village its own guardian back, yearly.
          seat: Their chief, <tenants.leader>, has legs that have withered from disuse, and would give up everything to whoever could promise that the sea will stay.
          lair:
            name: The chief's roost
            draw: [1 rubble corner]
            seen: A **hammock** of nets is pinned to the ceiling, with a rug and a lamp beside it. Two crutches lie on the floor below.
            text: A sack of quicklime thrown up would burn away the sea there, and bring down the hammock, the rug and the chief.
            hides: In a lobster pot, floating under the roof on a cord
          token:
            seen: A sealed **tub** of quicklime has been chained down, far from everything else.
            text: Opened, it clears the sea from one room for a turn. Everyone on the ceiling falls, for <damage 1d6>.
          traces: [A bedroll is tied to the roof., Dice hang in the air where a game was left.]
          says: You can hire a guardian fish at <dungeon>, <here.way>. They breed them.
          fact: False. <tenants.who> steal them from other villages.
      dungeon-hooks:
        - {id: sounding, needs: [source], text: "<gauger> needs one sounding from the very bottom, and gives a table of every current in the country for it."}
        - {id: guardian, needs: [outpost], text: "Thieves took the fossil of the ghost turtle that guarded the children of <near>. The stone is here, and its ghost will carry whoever frees it."}
      rooms:
        - name: Nacre chamber
          needs: [source]
          seen: Every surface is **mother-of-pearl**. The party's reflections have fins, then legs, then fins, as they move.
          text: The reflections also show whatever is in the next room, very small.
          hides: Under a loose flake
          folk: Polishing the wall with a sponge
        - name: The siphon
          needs: [source]
          draw: [1 pit centre]
          seen: A smooth **tube**, just wider than a person, pierces the floor. It draws in, waits, and breathes out.
          text: Anything let go as it draws in arrives in the last chamber. People must <save con> or stick halfway, and be blown back.
          hides: Tied just inside the tube
          folk: Sending a bundle of weed down the tube
        - name: Hatchery
          needs: [source]
          draw: [1 nest wall]
          seen: Clear **eggs** hang in bunches. In each a shell the size of a thumbnail turns over, already blushing.
          text: The eggs are the coilfolk's, and copy any colour shown to them. No coilfolk will fight in this room.
          hides: Behind the lowest bunch
          folk: Showing the eggs a simple word
        - name: Library of ink
          needs: [source]
          seen: Black **scrolls** of ink hang in the still water, thousands of them, each holding its shape.
          text: Walking through one destroys it, and the walker knows it by heart. Most are coilfolk poems. One in six gives the way to the last chamber.
          hides: Inside a dense passage
          folk: Mending a smudged line
        - name: The digger's camp
          needs: [source]
          draw: [1 bed wall]
          seen: A **blanket** is weighted with a hammer and a cold lamp. Beside it a strap floats, where someone else slept.
          text: <digger> and his sister <swimmer.first> camped here for sixty days, by the tally on the wall. His spare rope leads towards the last chamber, where they are now.
          hides: Rolled in the blanket
          folk: Examining a boot
        - name: The shore room
          needs: [source]
          draw: [1 dais centre]
          seen: A **model** of the world lies on the floor, in coloured sands. It has one continent, and nothing green.
          text: Touch any spot and the sands run forward to show its coasts today, and then beyond.
          hides: Under the continent
          folk: Moving a coast by one grain
        - name: Gallery of eyes
          needs: [source]
          draw: [1 shelves wall]
          seen: Crystal **eyes** are ranged on ledges, from a mere dimple to a globe of a thousand facets.
          text: The last, held to one's own, shows warm things through a wall. It clouds after three uses.
          hides: Behind the largest eye
          folk: Looking through each in turn
        - name: Upside-down mess
          needs: [outpost]
          draw: [1 table centre]
          seen: A **table** stands on the floor under years of dust. Another is nailed to the roof above it, and laid for supper.
          text: Wine hangs over it in red globes. Three of them fill a flask.
          hides: Between the upper table and the roof
          folk: Sipping at a floating globe
        - name: Kennel of stones
          needs: [outpost]
          draw: [1 shelves wall]
          seen: Labelled fossils fill the **shelves**. Their ghosts are crammed above them, fin to fin, all facing towards home.
          text: Each label names the village that the fossil was stolen from. A ghost fights once for whoever pockets its stone and says that name.
          hides: Behind a slab
          folk: Relabelling a stone
        - name: Fin shop
          needs: [outpost]
          draw: [1 rack wall]
          seen: Wicker **fins** hang in pairs from a rack, beside drawings of a fish's tail.
          text: There are 1d4 finished pairs. A wearer swims at full pace, and can hardly walk.
          hides: In a bundle of withies
          folk: Bending a cane over one knee
        - name: The garrison
          needs: [outpost]
          draw: [2 bones scattered]
          seen: Old **skeletons** in armour lie at their posts. Ghost anemones have made each a coat of flowers.
          text: The anemones sting for <damage 1>. The sergeant's key ring still fits the doors.
          hides: Under a breastplate
          folk: Feeding crumbs to an anemone
        - name: Sun room
          needs: [outpost]
          draw: [1 mirror wall]
          seen: A chain of stolen **mirrors** brings down one spot of real sunlight. A bean plant is growing in it.
          text: The beam can be turned. It blinds anyone from the deep for a round.
          hides: In the bean pot
          folk: Holding a face in the sunlight
        - name: Eel wall
          needs: [outpost]
          seen: Every **crevice** here has a blunt head in it, opening and shutting its mouth.
          text: These ghost eels are harmless, but all look towards anyone hidden or invisible.
          hides: In the one empty crevice
          folk: Stroking an eel under the chin
      dressing:
        - {id: curve, needs: [source], text: "The walls curve always to the left, and always a little more tightly."}
        - {id: sparks, needs: [source], text: Each word spoken here comes out as a puff of blue sparks.}
        - {id: surf, needs: [source], text: "There is a sound of surf, as in any shell."}
        - {id: crabs, needs: [outpost], text: Jointed things like woodlice graze across the floor in herds.}
        - {id: lost, needs: [outpost], text: Corks and candle ends have collected against the roof.}
      traps:
        - name: The real water
          needs: [source]
          seen: A **patch** of the way ahead is darker than the rest, and the floor beneath it is wet.
          text: It is true sea. Whoever walks in breathing must <save con> or take <damage 1d6>, and their light goes out.
          avoid: Hold the breath, and cover the lamp.
        - name: The air pocket
          needs: [outpost]
          seen: No fish swim over one **stretch** of floor, which is dusted white and set with spikes.
          text: Lime has cleared the sea here. A swimmer drops, and must <save dex> or take <damage 1d6>.
          avoid: Walk, and step between the spikes.
      specials:
        - name: The stone bed
          needs: [source]
          draw: [1 pool centre]
          seen: A **bed** of fine grey silt holds the print of a leaf, a hand and a spoon. Their ghosts hover over it.
          text: Whatever is pressed here for an hour leaves a fossil. A person who lies in it returns as a ghost after death, within a mile of the slab, for as long as the sea lasts. They are a little less solid meanwhile, and lose 1 <term hp> for good.
