premises:
  - name: the Hollow Harvest
    tone: grim
    cast: {keeper: person he, maiden: person she, doctor: person she}
    opening: >-
      The barns have never been so full nor the beasts so fat, and none of it feeds anyone. People eat all day and starve at laden tables,
      kept alive by what can be carried over the border and by human flesh and blood, of which they do not speak. The good of every mouthful
      is going somewhere, and the wind from <source> smells of roast meat and new bread.
    history: >-
      Sixty years ago, in the famine called the Black Year, the last three hundred people in the country shut themselves in <source.name> to die, and came out in spring alive.
      A first sheaf has been carried there in thanks ever since. Last summer it was carried by <maiden>, the harvest queen, and received by <keeper>, who was a
      child in the Black Year. Neither came back. <doctor>, a physician of <near>, was the first to think of weighing her patients after dinner.
    gains: Whoever owns a mule and knows the border. The Almoners, whose broth nourishes because it is made of the old. Any stranger with a week's rations, until it is known.
    suffers: Labourers, who need most. The old, who are first asked to go without. Anyone plump.
    rule: >-
      Food grown, caught or conjured here fills the belly and does not count; beasts thrive on it. The party arrives with a week of true rations, and more cost <price 10> a day.
      Every third day without one lowers full <term hp> by 1, until a week's good eating. Human flesh and blood still nourish: a cup feeds one for a day, and costs the giver 1 <term hp> for a week.
    source:
      name: the Great Garner
      where: [open, oasis]
      seen: >-
        A granary like a clay beehive, two hundred feet high, sweats butter in the sun. The air round it is so rich that it coats the tongue.
        Thin people lie all about its foot with their mouths open, breathing.
      theme: temple
      tenants: garner guest
    outpost: {theme: fort, tenants: ladler}
    truths:
      - text: >-
          The harvest queen is married to the Corn King every year, in play. This time the god came. <maiden> is carrying his child, which is already the size of a barn,
          and the good of all the country's food goes to feed it. Born, it would end famine here for ever. She is not half way through her term, and she wants it.
        endings:
          - name: Bring it on early
            how: Give <maiden> black ergot, made by <doctor> or from her notes, with her consent or in her cup.
            price: The child lives for an hour, and speaks. Its father never visits these fields again.
            after: Food is food by the next meal. The harvests are thin and sour from now on, and one year in five fails.
          - name: Carry it to term
            how: Take the people over the border, or bring in a wagon of true food for each settlement every month, for a year and a half.
            price: Even so a third will die, knowing that the party could have stopped it in an afternoon.
            after: A tall child walks the country, and bread grows wild in its tracks. The survivors eat it with their backs turned.
      - text: >-
          This year's food is feeding the people of sixty years ago. The starving of the Black Year prayed for a harvest from any year at all, and one table in the Garner stands in both times.
          They are sitting at it now, with the winter half gone. Nearly everyone in the country is descended from them, and <keeper> is there twice, as a boy and as the old man serving.
        endings:
          - name: Clear the table
            how: Overturn the table, in front of those who are eating at it.
            price: Half of them do not see the spring. Their descendants were never born, among them someone to whom the party owes its life.
            after: Food is food. The country has half its people and has always had, and only the party remembers the others.
          - name: Pass the dish along
            how: Cut a later year on the table's edge, so that it takes that year's food instead, with a native of the country to swear to it.
            price: That year's people will starve as these have. Some of them are already in the cradle.
            after: Food is food. Everyone knows the date, and it is cut over every door. Few children are being born.
      - text: >-
          <keeper> watched all his family die in the Black Year, and has spent his life guarding against another. He has built a mill that draws the good out of food at any distance,
          and grinds it to a gold meal that keeps for ever. He is laying it by against a famine. He cannot be made to see that this is one, and <maiden> is chained to the crank for saying so.
        endings:
          - name: Burst the bins
            how: Break the millstones, and knock out the hatch of the great bin.
            price: Every meal of the year comes home at once. One in five of the starved die of it, unless warned to fast for three days first.
            after: Food is food, and nothing is laid by. <keeper> goes from farm to farm, begging people to eat less.
          - name: Take over the mill
            how: Kill or remove <keeper>, stop the crank, and deal out the gold meal by the spoon.
            price: The mill remains, and can be pointed at any country. Every ruler who hears of it will come, and whoever keeps it must be ready to use it.
            after: The country is nursed back to health from one door. A foreign envoy is waiting there, and so is an assassin.
    endings:
      - name: Burn the Garner
        how: Set a fire in the deepest room of <source>. The walls are soaked in fat, and will do the rest.
        price: Everyone inside dies, <maiden> and <keeper> among them. The land bears nothing at all for three years.
        after: The fields are bare, and the little that is caught or gathered nourishes. Grease falls with the rain.
    clock:
      - {day: 12, deed: "The last of the old year's stores, which still fed, run out in <home>.", sign: "In <home.name> they are sweeping the lofts for old grain, and boiling last year's harness.", effects: {dear: <home>}}
      - {day: 35, deed: "The hungry of <near> rush a food train, and the carriers stop going there.", sign: "Mules were torn apart alive outside <near.name>, for having been foaled abroad. Nobody will take that road.", effects: {close: <near>}}
      - {day: 80, deed: "<near.ruler> is found to have been living on human flesh.", sign: "The people of <near.name> found human bones in their ruler's cellar, and have driven the ruler out.", effects: {depose: <near>}}
      - {day: 125, deed: "The pull strengthens. Foreign food goes hollow after a fortnight in the country, and whatever preys on the starving gathers round <home>.", sign: "Hoarders in <home.name> find that their foreign meal no longer feeds. Beasts are taking the weak from the doorsteps.", effects: {roam: <home>, dear: <home>}}
      - {day: 175, deed: "The finest crop ever seen stands ripe, without regard to the season, and nobody in <near> can lift a sickle.", sign: "No smoke has risen from <near.name> for a week. The corn there is over the eaves.", effects: {empty: <near>}}
      - {day: 230, deed: "Even the Almoners' broth begins to go hollow. <home.ruler>, who never touched it, dies.", sign: "The ruler of <home.name> has died at table, and weighed four stone. Even the Almoners are getting thin.", effects: {kill: <home.ruler>}}
      - {day: 280, deed: "The pull crosses the border. The neighbours keep what still feeds, and shoot anyone who comes for it.", sign: "The last mules have come back to <home.name> unloaded. The drivers say that people are getting thin over there too, and know whom to blame.", effects: {close: <home>, dear: <home>}}
      - {day: 325, deed: "The air of <source> is the only free food left. The poorest set out for it on hands and knees, and those who govern <home> go with them.", sign: "The seal of <home.name> has been left on a doorstep for anyone who wants it. A line of people on hands and knees reaches out of sight.", effects: {depose: <home>, roam: <source>}}
      - {day: 360, deed: "There is nothing left to draw from the country. Half of its people camp round <source> and live on the smell, and will fight anyone who tries to stop the wind. The rest live from one foreign mule train to the next.", sign: "The hunger has stopped getting worse. Those who reached <source.name> sit facing it with their mouths open, and neither die nor get up."}
    hooks:
      - >-
        The innkeeper of <home> has smelt the party's rations, and bolts the door before speaking. For three days' worth, for her children, she tells where her husband went:
        up the wind, to <source>, <source.way>. He has sent back a rag that he waved in the air there, and sucking it kept them alive for a week.
      - >-
        A cooper of <home> sent his mother to be cared for at <outpost>, <outpost.way>, and gets a can of good broth from the Almoners every week. This week her thimble
        was in it. His sister went there on the last cart, and he begs the party to bring her out.
    bans: [famine, failed harvest, harvest failed, crops failed, banquet, well fed, well-fed, flitch, a week's food, a day's fish]
    pieces:
      world-names: [{id: fat, text: the Fat Lands}, {id: plenty, text: the Vale of Plenty}, {id: lean, text: the Lean Acres}]
      landmarks:
        - name: the Long Dinner
          needs: [faint]
          text: A family of eight sits at a table out of doors, before a roast goose, three pies and a cheese. They have starved to death. Nothing grown in this country nourishes any more.
          do: Under the table, a girl of ten is still breathing. One ration from over the border revives her. She heard her father say that the good of their dinners was blowing away to <source>.
        - name: the Open Barn
          needs: [faint]
          text: A barn has burst with grain, and nobody has troubled to mend it. Mice as round as apples lie about. Daubed on the door is TAKE ALL YOU LIKE. WE ATE IT AND STARVED.
          do: Under the heap are two sacks of older grain, which still nourishes, and makes ten rations. Digging takes a shift, and draws 2d6 starving neighbours.
        - name: the Herdsman's Chair
          needs: [faint]
          cast: {herd: person}
          text: Cattle so fat that they can hardly walk graze round <herd>, who is tied upright in a chair and is all bones. The herder drinks two quarts of cream a day, but nothing raised in this country feeds people now.
          do: <herd.first> gives half the cattle to anyone who will drive them over the border, where their meat will nourish, and bring back meal. Every other herder has died or fled.
        - name: the Belt Post
          needs: [faint]
          text: An awl hangs on a post for the use of passers-by, and the ground is littered with the ends of belts. People have cut them shorter month by month, since the country's food stopped nourishing. One heap has been gathered into a pot.
          do: Leather from before the last harvest still feeds a little. A shift's boiling makes 1d4 rations. The pot belongs to two orphans, who are watching from cover and have nothing else.
        - name: the Doctor's Scales
          needs: [faint]
          text: A chair hangs from a steelyard by the way. The notice reads WEIGH YOURSELF, EAT, AND WEIGH AGAIN. YOU WILL BE NO HEAVIER. NOTHING GROWN IN THIS COUNTRY IS FOOD. DO NOT SPEND STRENGTH ON IT.
          do: Food left in the chair overnight shows whether it nourishes. The useless sort is having its goodness drawn off, and drags the chair a hand's breadth towards <source>.
        - name: the Swept Road
          needs: [faint]
          text: A sack of foreign oats once split here. People have since dug up and sieved fifty yards of ground, and are still at it, beside heaps of their own country's useless bread. Only food from over the border nourishes now.
          do: The sievers watched the mule go by, and know that it dropped a second sack in a gully, too steep for them. Fetching it takes <thief climb>. It holds twelve rations, and they ask for half.
        - name: the Thin Graves
          needs: [faint]
          text: Twenty new graves are each a foot wide. Hams and honeycombs are piled on them, since food is worth nothing here now. Every marker says STARVED, and a man with a scythe sits guard over the newest.
          do: Take his watch for a night, and 1d6 neighbours come to dig up his daughter, since human flesh still nourishes. They leave in shame if shown a light. He pays with one ration of foreign biscuit.
        - name: the Tasting Ground
          needs: [faint]
          text: Since ordinary food stopped nourishing, someone has been trying everything else. Rows of dishes hold clay, moths, candle and bark, each with a slate marked NO. The last dish is clean, and its slate has been turned over.
          do: The slate says BLOOD. YES, GOD FORGIVE ME. A father found that a cup of his own feeds his child for a day. Their tracks lead to a hut, where he is too weak to give more, and begs the party for theirs.
        - name: the Flogged Shrine
          needs: [faint]
          text: The harvest god has been dragged out of his shrine and tied to a wheel. Fine loaves have been hammered into his wooden mouth. Round his neck hangs a board, YOUR HARVEST DOES NOT FEED US. WE ARE STARVING.
          do: Untie the god, and he turns on the ground to face <source>, where the good of the food is going. The villagers who flogged him will stone anyone seen helping him.
        - name: the Eaten House
          needs: [faint]
          text: A cottage has lost its old thatch, its door hinges of hide and the glue from its chairs, all eaten, because they date from before food stopped feeding. The starving owners sit in the shell, beside a full larder.
          do: The roof beam is packed with old barley chaff, out of their reach. Fetching it down gives six rations that still nourish. They would rather be carried to the border, and offer the deed of the farm for that.
        - name: the Bandaged Camp
          needs: [faint]
          text: Gaunt parents sit round a pot of stew that will do them no good, like all food grown here. Every one has a rag round the left forearm. Their children are almost rosy, and are sharing a cup of something red.
          do: The parents feed the children on their own blood, which still nourishes. For a cup from each of the party, they hide it at need, and warn it that the Almoners' white carts take the helpless to be cooked.
        - name: the Salmon Stair
          needs: [faint, river]
          text: Fat fish crowd <river> so thickly that they push each other up the bank. A fisherman has starved to death among the bones of hundreds. He has written in the mud, THE FISH DO NOT FEED US EITHER.
          do: His boat is sound, and his last catch hangs in it. A thread of yellow vapour is leaving each fish, and drifts towards <source>.
        - name: the Way Out
          needs: [faint]
          text: Handcarts stand abandoned in a line, pointing at the border. People set out to reach a country where food still nourishes, and loaded up with their own for the journey. The carts are full. Their owners lie between the shafts.
          do: One woman at the head of the line is alive, and needs three foreign rations to reach the border. She gives her cart's <coins 40> for them, and names a farmer over there who sells meal honestly.
        - name: the Sniffing Place
          needs: [faint]
          text: Starving people stand on a bank with their backs to their own full baskets, facing <source.direction> with their eyes shut. When the wind is right it smells of every dinner that has failed to feed them. They call out the ones that they know.
          do: The wind carries the goodness that is being drawn out of the country's food to <source>. A shift spent breathing here counts as half a ration. Anyone hungry must then <save int> or walk upwind until stopped.
        - name: the Harvest Home
          needs: [faint]
          text: Garlands hang over the trestles where a parish feasted for a fortnight, sure that enough food must feed them in the end. They starved in their best clothes. Only the fiddler is left, digging graves a spadeful at a time.
          do: The fiddler has lived on a bag of foreign oats, and told nobody. For help with the graves, which takes a shift, he hands over the last four rations.
        - name: the Lying-Down Village
          needs: [middle]
          text: Sixty people lie in rows under an awning, perfectly still, to make their flesh last. One walks along turning them. No food grown here will feed them, and they are waiting for meal from the border.
          do: They have watched all that has crossed this hex for a month, and tell it for one foreign ration. The one who turns them is failing, and they beg the party to take a shift.
        - name: the Foreign Acre
          needs: [middle]
          text: Earth has been carried from over the border, a hatful at a time, and laid on a raft of doors. Beans are coming up in it, which might nourish as the local crops do not. Thirty starved people with pitchforks watch them grow.
          do: Their leader has secretly tried a bean, and it feeds no better than the rest. She asks the party to steal the crop, so that the rest can go on hoping.
        - name: the Mule Gallows
          needs: [middle]
          text: Four people hang from a beam, with sacks round their necks. A board says that they sold local flour, which feeds nobody, as foreign, and that nine children died of it.
          do: The forged stamp is sewn into one man's coat. It makes any sack worth <price 10> a ration, until the buyers starve. Handed to the Porters, who haul the real meal, it earns a week's food.
        - name: the Price Board
          needs: [middle]
          text: A trader's slate still stands in an empty booth. A fat ox is a farthing, since local meat feeds nobody. The price of a foreign biscuit has been raised from a day's wage to a horse, and then to a farm.
          do: The trader lies behind the booth with his head broken. His killers missed eight foreign rations under the floor, with the deeds to three farms whose families would beg to have them back.
        - name: the Padded Folk
          needs: [middle]
          text: A hamlet goes about in rags stuffed with straw, with cheeks full of wool, so that the children shall not see how thin they are. One man has no straw in his coat, and the shadows under his eyes are painted.
          do: That man is well fed. He carts the old to <outpost> to be cooked, and is paid in broth. He gives up its password to anyone who threatens to tell his neighbours.
        - name: the Pledge Stones
          needs: [middle]
          text: Pairs of names are scratched on flat stones, hundreds of them. Each pair has agreed that whichever dies first shall be eaten by the other, since no other meat nourishes. Many have one name ringed, and some of the survivors have signed again.
          do: One woman has outlived five partners, all of whom she smothered. She is waiting by the stones, and asks the weakest of the party to sign with her.
        - name: the Strangled Farm
          needs: [middle]
          text: Marrows as big as calves have pushed in the walls of a farm, and beans have pulled down the chimney. Nobody was strong enough to cut them back. Someone is tapping on the inside of the door.
          do: The farmer is trapped inside, starving, since none of this crop nourishes. Cutting in takes a shift. She has six foreign rations in a crock that she is too weak to unseal, and will share them.
        - name: the Dew Sheets
          needs: [middle]
          text: Bed linen is stretched on frames, facing <source.direction>, to catch the grease in the wind. It is wrung out each dawn into an eggcup. The frames in front have been raised, and those behind raised higher, and there has been a killing.
          do: The grease is the goodness drawn from the country's food. A blanket hung here overnight yields one ration that nourishes. It robs a family downwind, who come with knives on the second night.
        - name: the Almoners' Halt
          needs: [middle]
          text: A clean bench stands under a sign of a ladle. THE OLD AND INFIRM COLLECTED HERE. A CAN OF BROTH WEEKLY TO THE FAMILY. Five people wait with their bundles, and the oldest is giving away her shoes.
          do: The cart comes at dusk, and takes anyone who looks helpless into <outpost>, unsearched. There the Almoners nurse them for a week, and then make them into the broth.
        - name: the Golden Fog
          needs: [strong]
          text: The goodness of a whole country's meals goes over here at head height, in ropes of yellow vapour. It thickens at breakfast time and at dusk. People have built stilts and ladders to get their faces into it.
          do: An hour in it feeds a person for a day. After three days, the feeder must <save wis> ever to leave it willingly.
        - name: the Fallen Birds
          needs: [strong]
          text: Birds that flew through the rich air lie all over the ground, alive, too fat to close their wings. A fox lies among them in the same condition. A starving man is gathering them into a sack.
          do: The birds will not nourish him, but the air that fattened them will. It runs twenty feet up, towards <source>. If the party lifts him into it for an hour, he lives, and guides them there.
        - name: the Tallow Ground
          needs: [strong]
          text: Every stone is coated with an inch of white dripping, and footprints fill with gravy. It has been licked clean in long stripes. No fire has been lit here for months, and flints are left in a heap at the edge.
          do: The fat settles out of the stolen goodness that blows to <source>. A shift's scraping yields 1d6 rations, which nourish if eaten within a week. Any flame sets the hex alight, for <damage 2d6>.
        - name: the Voices at Grace
          needs: [strong]
          text: The wind here carries the sounds of the meals that it has robbed. Spoons scrape, and people say grace, and a child asks whether there is any more. It all passes overhead, going <source.direction>.
          do: Listen at dusk for any person by name, and hear what is being said at their table.
        - name: the Queen's Cart
          needs: [strong]
          text: Last summer's harvest wagon stands where it was left, and has sprouted. Wheat grows from its wheels, its ribbons and the backs of the two oxen, which are alive. The harvest queen's shoes are on the seat.
          do: <maiden> rode it to <source> with the first sheaf, and never came out. The wheat on the wagon still nourishes, and makes ten rations. The oxen gore whoever cuts it, for <damage 1d6>.
        - name: the Black Year Stone
          needs: [strong]
          text: A slab lists the three hundred who lived through the old famine, with the words WE WERE FED, AND DID NOT ASK HOW. Nearly every surname in the country is on it. Starving people have come to lie against it.
          do: The three hundred sheltered in <source> sixty years ago. The name of <keeper>, who keeps it now, is among the children's. Those who lie here point out a side door on the slab's carved plan, for a ration.
        - name: the Crawlers' Way
          needs: [strong]
          text: A trail of people on hands and knees goes <source.direction>. Those at this end are skin and bone. A mile on they are sleek, and beyond that enormous, and none has got up.
          do: They are fattening on the rich air that blows into <source>. Whoever crawls with them, with weapons hidden, is let in unchallenged by the bloated people who live there.
      situations:
        - name: The stranger's pack
          needs: [faint]
          cast: {pedlar: person, widow: person she}
          seen: A well-nourished foreigner is standing on a rock, holding a pack overhead. Twenty starving people sit round it. Neither side has the strength or the heart to begin.
          twists:
            - truth: <pedlar> has twelve foreign rations, the only kind that nourishes, and needs eight to get home. <widow> speaks for the twenty, and has offered their farms, their cattle and their silver. Shared out, the food would change nothing. It would save her two sons, and she is creeping round behind the rock with a knife.
              says: There's a foreigner by <here.landmark>, <here.way>, giving out real bread.
              fact: <pedlar> has some, and is not giving it out.
              outcomes:
                - {when: The foreigner is got safely away, now: "Eighteen graves ring a rock. Two are the sons of <widow>, who tends them. <pedlar> leaves six true rations under it each month, for the party."}
                - {when: The pack is taken, now: "<widow> lives here with two sturdy boys, who will carry for the party. <pedlar> sits by the rock, as thin as anyone, eating and eating."}
        - name: The taster
          needs: [faint]
          cast: {taster: person}
          seen: <taster>, a blind and wasted cook, is taking one spoonful from each of a row of fine dishes, and sitting very still after every swallow.
          twists:
            - needs: [truth-1]
              truth: <taster.first> can sense where the good of each mouthful goes. It feeds a god's unborn child in <source>, but the cook has felt only warmth and two heartbeats. Given one foreign meal for strength, the cook will follow it all the way, write down the answer, and die.
              outcomes:
                - {when: The cook is fed for the last tasting, now: "A slate lies among the dishes. It reads IT ALL GOES TO THE HARVEST QUEEN'S UNBORN CHILD. IT IS NOT HALF GROWN.", effects: {kill: <taster>}}
                - {when: The cook is fed and talked out of it, now: "<taster> keeps a stall here, and can tell true food from hollow with one lick, and what meat is in a broth."}
            - needs: [truth-2]
              truth: <taster.first> can sense where the good of each mouthful goes. It feeds the starving of a famine sixty years ago, but the cook has felt only cold mouths, one with a dead mother's chipped tooth. Given one foreign meal for strength, the cook will follow it all the way, write down the answer, and die.
              outcomes:
                - {when: The cook is fed for the last tasting, now: "A slate lies among the dishes. It reads IT GOES BACK TO THE OLD FAMINE. MOTHER IS EATING IT. SHE IS ONLY TEN. LET HER HAVE IT.", effects: {kill: <taster>}}
                - {when: The cook is fed and talked out of it, now: "<taster> cooks a dead mother's favourite dishes here, and eats them slowly. One lick tells the party whether any food is true."}
            - needs: [truth-3]
              truth: <taster.first> can sense where the good of each mouthful goes. A mill in <source> grinds it for storing, but the cook has felt only stones and a long fall. Given one foreign meal for strength, the cook will follow it all the way, write down the answer, and die.
              outcomes:
                - {when: The cook is fed for the last tasting, now: "A slate lies among the dishes. It reads OUR FOOD IS ALL STORED IN THE GARNER. AN OLD MAN IS COUNTING IT.", effects: {kill: <taster>}}
                - {when: The cook is fed and talked out of it, now: "<taster> sits here in a cold rage, telling all comers that their dinners are being kept. One lick tells the party whether any food is true."}
        - name: The lottery of the crew
          needs: [faint]
          cast: {loser: person, ganger: person}
          seen: Seven wasted reapers sit round a cauldron, among stacks of food. One, <loser>, sits apart in the only blanket. None of the others will look that way.
          twists:
            - truth: Local food feeds nobody, so they drew straws for who should be eaten, and have not yet been able to do it. The wait ends <due>. <loser.first> drew fairly and does not ask to be rescued, but watches the party's packs. <ganger>, who held the straws, says that fourteen true rations would get them all to the border.
              deadline: {days: 5, now: "Six reapers camp here, stronger than they were, and do not look at each other. <ganger> has cut six straws.", effects: {kill: <loser>}}
              outcomes:
                - {when: The reapers are given food for the road, now: "An upturned cauldron marks a cache. <ganger> and the crew carry meal from the border now, and leave the party five true rations here each month."}
                - {when: The loser is taken away, now: "Five reapers sit by the cauldron, having drawn again and eaten the loser. <ganger> holds that the party owes them a body.", news: "Some strangers broke a fair lottery, and another of the crew went in the pot instead."}
        - name: The old cheese
          needs: [faint]
          cast: {miser: person, heir: person}
          seen: A starving figure sits on the lid of a well with a crossbow. All round are offerings of silver plate, deeds and fat geese, none of them touched.
          twists:
            - truth: <miser> has told everyone of a hundredweight of old cheese down the well, laid up before food failed. In hope of inheriting it, <heir> and six neighbours feed <miser.him> on their own blood, which still nourishes. The cheese was eaten months ago. <miser.first> asks the party to stage a robbery before they find out.
              says: There's a hundredweight of old cheese down a well <here.way>, by <here.landmark>, and one sick fool guarding it.
              fact: Out of date. <miser> has eaten it.
              outcomes:
                - {when: The party takes the blame, now: "<miser> is pitied and still nursed, and lets the party take the plate. <heir> and six others are following the party's trail.", news: "Strangers stole the last cheese in the country."}
                - {when: The well is opened before them all, now: "<heir> and the neighbours have killed and eaten the miser. They are ashamed, and fit to travel, and will follow anyone with a purpose.", effects: {kill: <miser>}}
        - name: The Garner's carter
          needs: [faint]
          cast: {carter: person he}
          seen: A man with a double chin is hiding in a culvert. He has tried to make himself look starved with soot. Thin people are beating the ground nearby with sticks.
          twists:
            - needs: [truth-1]
              truth: The searchers think that <carter> is fat from eating people. In fact he breathes the nourishing air of <source>, where he delivers. The harvest queen lies there, vast with a god's child, and he has taken in six midwives, none of whom came out. He will show the way in for an escort.
              outcomes:
                - {when: The carter is got away, now: "<carter> hides here between trips, and will take the party into <source> as midwives."}
                - {when: He is handed to the searchers, now: "A dozen people camp by the culvert, less thin than they were. They have his cart, and a list of the midwives whom he took.", effects: {kill: <carter>}}
            - needs: [truth-2]
              truth: The searchers think that <carter> is fat from eating people. In fact he breathes the nourishing air of <source>, where he delivers. He leaves blankets at a door with snow blowing under it, and is paid in a dead king's new coins, for behind it is the famine winter of sixty years ago. He will show the way in for an escort.
              outcomes:
                - {when: The carter is got away, now: "<carter> hides here between trips, and will take the party into <source> under the blankets."}
                - {when: He is handed to the searchers, now: "A dozen people camp by the culvert with his load. One has known a blanket, by its darn, for the one that her grandmother was buried in.", effects: {kill: <carter>}}
            - needs: [truth-3]
              truth: The searchers think that <carter> is fat from eating people. In fact he breathes the nourishing air of <source>, where he delivers. He brings sacks for <keeper>, who is milling the good out of the country's food and hoarding it. His coat is full of the gold meal, a pinch of which is a dinner. He will show the way in for an escort.
              outcomes:
                - {when: The carter is got away, now: "<carter> hides here between trips, and will take the party into <source> under the sacks."}
                - {when: He is handed to the searchers, now: "A dozen people have lived for weeks by sucking one coat. They mean to find where the dust came from, and want leaders.", effects: {kill: <carter>}}
        - name: The wet nurse
          needs: [faint]
          cast: {nurse: person she, squire: person}
          seen: A broad foreign woman sits under guard in a pavilion, eating biscuit. Outside it, starved mothers wait in a line with their babies, beside a heap of useless food.
          twists:
            - truth: Local food feeds nobody, but a nurse fed on foreign biscuit gives good milk. <squire> brought <nurse> over the border for one infant heir, and spends an estate on her biscuit. She has been feeding six others through a slit in the canvas, and the heir is failing. She asks the party to choose which she should stop.
              outcomes:
                - {when: More true food is found for her, now: "<nurse> feeds seven in the open, and <squire> holds the basin. Every mother in the hex passes word to the party."}
                - {when: The slit is sewn up, now: "The heir thrives, and <squire> gives the party a true ration each at every visit. Six women sit outside the pavilion, with nothing in their arms."}
        - name: The physician's round
          needs: [middle]
          seen: A woman like a bundle of sticks is being carried from hut to hut in a basket. At each she weighs someone, and chalks a number on the door.
          twists:
            - truth: <doctor> chalks up how many days each starving person has left. She has traced the lost goodness of the country's food to <source>. She will not live on human blood, as others do, and will die <due>. She needs bearers to take her there, but the Porters share out their foreign meal by her numbers, and nobody else can reckon them.
              deadline: {days: 20, now: "A basket stands by the last hut, with a nought chalked on it. In it are a map of lines that meet at <source>, and a recipe for black ergot, which brings on a birth.", news: "A doctor who could tell when anyone would starve has died, on the day that she named.", effects: {kill: <doctor>}}
              secret: She chalks the children ten days nearer death than they are, so that they are fed before the old.
              says: There's a witch <here.way>, by <here.landmark>, who writes a number on your door, and in that many days you die.
              fact: She is no witch. <doctor> reckons how soon people will starve.
              outcomes:
                - {when: She is fed and left to her round, now: "<doctor> keeps a hospital of sorts here. She gives the party her map, three doses of physic, and a pass to the Porters' stores."}
                - {when: She is carried towards the Garner, now: "<doctor> waits here in her basket, packed for <source>, and will understand whatever she sees there. The chalk has washed off the doors, and the strong get the food."}
        - name: The foundered train
          needs: [middle]
          cast: {porter: person, town: settlement}
          seen: Ten mules stand in a ring with stamped foreign sacks on their backs. Their one remaining driver has a broken leg, and a lit torch.
          twists:
            - truth: <porter> has three hundred foreign rations, the only kind that nourishes, for <town>, which cannot last without them; they must start moving <due>. A hamlet of thirty is watching from the rocks, and has never been sent any. <porter.first> will burn the load sooner than see it go astray, and has not eaten a grain of it.
              deadline: {days: 6, now: "A ring of burnt sacks and mule bones. Thirty people sift the ash, and say that the driver never cried out.", news: "The food train for <town.name> is not coming.", effects: {kill: <porter>, dear: <town>}}
              says: The train's late. It was seen by <here.landmark>, <here.way>. The drivers have sold it, I expect.
              fact: False. <porter> is dying on top of it.
              outcomes:
                - {when: The load is brought through, now: "Thirty people lie dead among the rocks here, in sight of the mule dung. <porter> has put the party on the ration list for good.", news: "The train got through to <town.name>."}
                - {when: The hamlet gets the load, now: "Thirty people live here in hiding, with food for the party whenever they come. <porter> is their prisoner, and recites the names of the dead of <town>.", effects: {dear: <town>}}
        - name: One of the three hundred
          needs: [middle]
          cast: {crone: person she}
          seen: A very old woman sits at her door, throwing good bread to the pigs. She has been hungry before, and is bearing it better than the young.
          twists:
            - needs: [truth-1]
              truth: <crone> sheltered in <source> in the famine of sixty years ago. The Corn King fed them, and asked in return for a willing bride. She has cheated him ever since, by picking harvest queens who loved someone else. Last summer she was ill, and <maiden> went willingly. The unborn child is now draining the country's food.
              outcomes:
                - {when: She is asked how to speak to him, now: "<crone> has taught the party the wedding responses, at which the bloated dwellers in <source> must stand aside. She has little time left."}
                - {when: Her neighbours are told, now: "The door hangs open and the pigs are gone. The neighbours are gathering sickles, to go and cut the god's child out of the harvest queen.", effects: {kill: <crone>}}
            - needs: [truth-2]
              truth: <crone> sheltered in <source> in the famine of sixty years ago, and lived on food that appeared from nowhere. It came from this year, as she knew when she baked a pie last week and remembered eating it. She also remembers the party coming in to that table, and begs them to leave it standing.
              outcomes:
                - {when: She is pressed to say what the party did there, now: "<crone> remembers the table both overturned and spared, since the party has not yet chosen. She can name each person at the table, and who descends from them."}
                - {when: The party promises to leave the table be, now: "<crone> bakes all day for the child that she was. A message put in one of her pies is read in the Black Year."}
            - needs: [truth-3]
              truth: <crone> sheltered in <source> in the famine of sixty years ago, and there was no miracle. They lived on those who died, and <keeper>, aged eight, was told that a store had been found. Now he is milling the good out of the country's food, to fill another such store. She thinks that the truth would stop him, and would kill him.
              outcomes:
                - {when: She agrees to tell him, now: "<crone> waits in her shawl to be carried to <source>. She has his little sister's shoe, to prove to <keeper> what he ate."}
                - {when: The secret is told abroad, now: "<crone> sits alone, and has had stones thrown at her. People nearby have stopped being ashamed, since their grandparents did it too.", news: "They say it was no miracle that fed the three hundred."}
        - name: The thriving house
          needs: [middle]
          cast: {wife: person she, lodger: person he}
          seen: A farm has its washing out and its wood split. The family have colour in their cheeks. They come to the gate in a body, and do not open it.
          twists:
            - truth: They have <lodger> in the loft, a foreign tinker, and live on his blood and flesh, since local food feeds nobody. He was willing at first, for love of <wife>, and has lost a leg since. She wants him taken away before her husband starts on the other, <due>. There are five children, and nothing else.
              deadline: {days: 8, now: "A tinker's pack hangs in the porch, and the loft has been scrubbed. The gate stands open now. The husband asks travellers in, and <wife> shakes her head behind him.", effects: {kill: <lodger>}}
              says: The folk by <here.landmark>, <here.way>, have a field that still feeds. They're keeping it dark.
              fact: False. They have <lodger>.
              outcomes:
                - {when: The tinker is carried off, now: "The washing is grey on the line. <wife> feeds the children on her own blood now. <lodger> has told the party of a smugglers' path to the border."}
                - {when: The family is fed some other way, now: "<lodger> sits in the yard, mending pots, and nobody can meet his eye. <wife> keeps a bed for the party, with the bolt on the inside."}
        - name: The fasting saint
          needs: [middle]
          cast: {saint: person, disciple: person}
          seen: A crowd sits round a pillar. On top is <saint>, who has eaten nothing since harvest and is in perfect health.
          twists:
            - truth: The pillar is just high enough to reach a thread of the rich air that carries the good of the country's food to <source>. <saint.first> honestly thinks that it is holiness, and has persuaded two hundred people to refuse the foreign bread that would keep them alive. <disciple>, who climbs up with the water, has guessed, and stays up longer each time.
              outcomes:
                - {when: The crowd is shown the air, now: "A scaffold surrounds the pillar, and sixty people live by turns at the top of it. <disciple> keeps the turns. <saint> lies at the bottom and will not go up."}
                - {when: The saint is made to bless the bread, now: "The crowd takes its rations and still adores <saint>, who will send two hundred pilgrims wherever the party suggests."}
        - name: The guest who left
          needs: [strong]
          cast: {guest: person}
          seen: Someone is dragging yards of loose skin away from the great granary, a few feet at a time, with a rag stuffed in each nostril.
          twists:
            - needs: [truth-1]
              truth: <guest> lay five months in <source>, fattening on its air, against a warm wall that kicked. It was the belly of <maiden>, whose child by the Corn King is draining the country's food. She asked whether people outside were managing, and <guest.first> said yes. Someone must go back and tell her the truth.
              outcomes:
                - {when: The party promises to tell her, now: "<guest> lives in a pit here, out of the wind, and has drawn the way to the harvest queen's ear."}
                - {when: The guest is taken back as a guide, now: "Two rags lie on the ground. <guest> is inside <source> again, swelling, and will speak up for the party once."}
            - needs: [truth-2]
              truth: <guest> lay five months in <source>, fattening on its air. In its inmost room, the children of a famine sixty years ago are eating this year's food. <guest.first> snatched a crust from one boy, who died of it, so his daughter was never born. She was the guest's wife, and only a ring is left. Feeding the boy would bring her back.
              outcomes:
                - {when: The party promises to feed that boy, now: "<guest> waits here, turning the ring, and has drawn the way to the table. Some mornings there is a woman's shadow by the fire."}
                - {when: The guest is taken back as a guide, now: "A ring lies on the ground. <guest> is inside <source> again, and has learnt that anyone's enemy can be unmade by starving the right ancestor at the table."}
            - needs: [truth-3]
              truth: <guest> lay five months in <source>, where <keeper> mills the good out of the country's food and hoards it. The guest grew fat under a leaking bin, until the old man plugged it. <guest.first> has a thimble of gold meal, a month's food, and knows where the great bin is weakest.
              outcomes:
                - {when: The guest is helped home, now: "A broad smooth track leads away. <guest> has left a plan of the great bin under a stone, with the rotten hatch marked."}
                - {when: The thimble is taken, now: "<guest> lies here in a heap of skin, breathing the wind, and screams a warning to the Garner whenever the party passes."}
        - name: The air lords
          needs: [strong]
          cast: {boss: person, guests: group garner guest}
          seen: <guests> lie across a gap where the yellow air runs low and thick. Thin people are queuing to wash them and turn them over.
          twists:
            - truth: The yellow air is the stolen goodness of the country's food, and feeds whoever breathes it. These giants came starving, got here first, and are now too big to shift. <boss> sells the air that gets past them, at a day's service for an hour's breathing. The servants could kill them by all stopping at once, but each is afraid of being the only one.
              secret: They lie on the mouth of a drain that leads into <source>.
              outcomes:
                - {when: The servants are led to stop, now: "Two hundred people breathe by turns in the gap, among some very large bones. The first comers are already putting on weight.", effects: {kill: <boss>}}
                - {when: The party hires on as overseers, now: "<boss> gives the party the best of the air, and the use of a drain into <source>. The servants are plotting to smother the party in its sleep."}
        - name: The fire party
          needs: [strong]
          cast: {father: person he kin, girl: person she kin}
          seen: Five wasted people are carrying a covered lantern across the greasy ground, very slowly, as if it were a full cup.
          twists:
            - truth: <father> has buried four children, and means to burn <source>. The good of the country's food is being drawn there, and the fire would end that. It would also kill six hundred people who live on the rich air round its walls. His last daughter, <girl.first>, carries the lantern. She has been letting it go out each night, and he has now taken the flint from her.
              says: Some folk went up by <here.landmark>, <here.way>, to put an end to it. So we've only to hold on.
              fact: <father> is nearly there. It would kill hundreds.
              outcomes:
                - {when: He is persuaded to let the party look first, now: "<father> waits in a hollow with the lantern trimmed, and will bring it when the party says. <girl> scouts the walls for them."}
                - {when: The lantern is taken from him, now: "<girl> lives here on the wind, beside the grave of her father, who died when the lantern was taken. She knows a way into the Garner, and is not sure that she did right.", effects: {kill: <father>}}
      settlement-looks:
        - {id: chewing, text: "Everyone in <town> is eating, in the street, at work, in the middle of a sentence, and everyone is starving. The food does nothing. Only the dogs and rats grow fat."}
        - {id: loaves, text: "The potholes of <town> are filled with loaves, and cheeses prop the doors, since none of it nourishes any more. One foreign biscuit is on show in the market, behind bars. Starved faces are pressed to them."}
        - {id: stairs, text: "Nobody in <town> can climb stairs now, so the beds have been brought into the street. The barns are bursting and the people are starving, whatever they eat. Benches stand every ten paces."}
        - {id: ladle, text: "Each noon a bell rings in <town>, and one spoonful of foreign meal is put in every mouth, by roll call. Then they go home to their roasts and puddings, which have fed nobody since harvest."}
        - {id: sleeves, text: "The starving people of <town> have given up their useless cooking, and wear long sleeves to hide where they bleed themselves for their children. A few look well fed. Those few walk in the middle of the street, and are not greeted."}
      streets-by-day:
        - id: smelt
          text: A man stops dead beside the party's packs, and says aloud that they have foreign bread. 2d6 people turn round. None has the strength to run.
        - id: mule
          text: A mule is in from the border, with four ruffians round it. Its biscuit is auctioned by the piece, and a woman is bidding her house.
        - id: fallen
          text: A baker has fallen in <street> with a full tray, and nobody picks up the loaves. One true ration would save him. He can name a neighbour who has stayed plump on human flesh.

      streets-by-night:
        - id: cup
          text: A well-dressed woman offers <coins 15> for a cup of blood from anyone so healthy. It is for her starving son, since blood still nourishes. She has brought a clean knife.
        - id: wind
          text: The wind sets from <source>, smelling of roast goose, and a dozen sleepers walk out after it in their shirts. Each one turned back is a household in the party's debt.

      products:
        - name: border biscuit
          text: True food is sold in <town> from behind a grille, at <price 10> a day. One piece in six is local, with a forged stamp.
        - name: hunger stones
          text: Smooth pebbles to suck are sold in <town> at <price 1>. They dull the hunger, and anyone seen without one is thought to have food.

      troubles:
        - id: list
          cast: {reader: person}
          text: Local food feeds nobody, and the foreign meal will keep only half of <town> alive. <town.ruler> has shared it equally, so all are dying at one pace. <reader> has drawn up a list of the half worth saving, and needs a few armed strangers to make it law.
          outcomes:
            - {when: The list is enforced, now: "Half of <town> is on its feet and working, by the list of <reader>. The other half is behind a fence, within earshot, and is being left to die.", effects: {depose: <town>}}
            - {when: The party opens a new supply, now: "A thin trickle of mules keeps all <town> just alive. The list has been found, and everyone knows which half <reader> put them in.", news: "They're all still living in <town.name>, the whole place."}
        - id: seed
          cast: {warden: person}
          text: The only food in <town> that still nourishes is the old seed corn. <warden> is locked in with it, and has starved sooner than touch it. The town will break down the door <due>. It would feed them for a fortnight, and then if food ever comes right there will be nothing sound to sow.
          deadline: {days: 10, now: "The seed house is a shell, and <town> is starving again. The one who guarded it was trampled, and was found to have eaten nothing.", news: "They've eaten the seed corn at <town.name>.", effects: {kill: <warden>, dear: <town>}}
          outcomes:
            - {when: The seed is smuggled out and hidden, now: "<warden> has given the party charge of the country's next harvest. <town> has searched every house twice, and searches all who leave."}
            - {when: The seed is traded for foreign meal, now: "<town> eats for a season, and owes its fields to a merchant over the border. <warden> sweeps the empty seed house daily."}
        - id: plump
          cast: {baker: person she}
          text: All <town> is starving amid plenty, except <baker>, who is as round as ever. Three people are missing, and the crowd thinks that she ate them. She is swollen with dropsy, and is dying faster than they are. The three were sold to the Almoners for broth by her loudest accusers, who mean to break her door <due>.
          deadline: {days: 7, now: "<baker> has been dragged out and killed, and nothing was found in her house. People go on disappearing from <town>, and any stranger with flesh on is followed about.", news: "They've killed a man-eater at <town.name>, a great fat woman.", effects: {kill: <baker>}}
          outcomes:
            - {when: The sellers are named, now: "Three families of <town> live behind shutters, on their weekly broth. <baker> has left the party her house, and the Almoners' cart is stoned on sight."}
            - {when: The crowd has its way, now: "The bakehouse of <town> is a shell. The crowd found nothing in it, and people go on disappearing. Any stranger with flesh on is followed about.", effects: {kill: <baker>}}
        - id: herd
          cast: {beasts: lair}
          text: The people of <town> are too starved to mind their herds, and <beasts> have taken the last of the strays. They have now found that the people are easier to catch. Nobody here can draw a bow.
          outcomes:
            - {when: The party destroys them, now: "<town> lies with its doors open again. In thanks its people have bled into a jar, which holds ten days' nourishment for the party.", effects: {clear: <beasts>}}
            - {when: The herds are driven to the border and sold, now: "The beasts of <town> proved good meat once over the line, and bought a wagon of meal. The raiders have followed the drove road away.", news: "Drive your cattle over the border. They'll buy them there."}
        - id: stamp
          cast: {dealer: person}
          text: People in <town> are starving on foreign flour as fast as on their own useless harvest. <dealer> cuts each sack with local meal, one part in two, and gives what is saved to a cellar of orphans who are on no list. <town.ruler> has asked the party to find the leak.
          outcomes:
            - {when: The dealer is exposed, now: "The flour is honest, and <town> a little stronger. Nineteen orphans sit in the market place, and follow the party with their eyes.", effects: {kill: <dealer>}}
            - {when: The party blames the carriers, now: "The orphans live, and <dealer> finds the party true rations at cost. <town> has beaten a mule driver, and the trains come seldom.", effects: {dear: <town>}}
      residents:
        - {id: cook, job: cook, text: "<them> was the best cook in the country, and has watched a whole household starve on five courses a night. <them.first> would give a set of silver knives for one foreign ration, to cook for the last child of the house."}
        - {id: tailor, job: tailor, text: "<them> takes in the whole town's clothes, and so knows the four people who have stayed plump on human flesh. They leave a can of broth on the step to buy silence. <them.first> will name them for a foreign ration."}
        - {id: leech, job: barber, text: "<them> bleeds parents to feed their children, cleanly, and knows to a spoonful what each can spare. One mother has been coming twice, in different shawls. <them.first> wants her stopped before it kills her."}
        - {id: sweetheart, job: farmhand, text: "<them> was to have married <maiden>, the lost harvest queen, and walked behind her cart to the door of <source>. <them.first> is too weak to go back, and offers to be eaten on the way."}
      rumours:
        - {id: worm, text: "We starve because we've all got a worm. They say a cup of lye will kill it.", fact: "False. The lye kills. The good of the food goes to <source>."}
        - {id: foreigners, text: "The foreigners cursed our fields, so as to sell us their mouldy biscuit.", fact: "False, though they have trebled the price and closed the border to beggars."}
        - {id: air, text: "Nobody's hungry at <source>, <source.way>. You just lie there and breathe. No one's ever come back to complain.", fact: "True. The air there feeds, and they grow too fat to leave."}
        - {id: queen, needs: [truth-1], text: "When <maiden> said the wedding words last harvest, all the corn bowed, and there wasn't any wind.", fact: "True. She is with child by the Corn King, in <source>."}
        - {id: sick, needs: [truth-1], text: "It's a plague. Every soul here was sick in the mornings, all last autumn, men and all.", fact: "Wrong about the cause. The country is sharing a pregnancy, at <source>."}
        - {id: gran, needs: [truth-2], text: "Gran always said that in the Black Year they had plum dumplings out of the air. I made plum dumplings yesterday, and I thought of her.", fact: "They were the same dumplings. A table in <source> sends this year's food back to that famine."}
        - {id: ghosts, needs: [truth-2], text: "It's the ghosts of the old famine, eating our food. They've been seen at <source>, hundreds, all in rags.", fact: "Half true. They are the living of sixty years ago, to whom a table there sends this year's food."}
        - {id: stones, needs: [truth-3], text: "Lay your head on the table after a meal, and you can hear grinding.", fact: "True. A mill in <source> is grinding the good out of the food."}
        - {id: saviour, needs: [truth-3], text: "Old <keeper.first> at <source> always said a famine would come, and he'd have a store ready. He'll open it any day now.", fact: "He has the store. He fills it by drawing the good out of everyone's food."}
      weather:
        - {id: growing, text: "Perfect growing weather, mild and soft. People curse it from their doorsteps."}
        - {id: kitchen, text: "A warm wind from the <source.direction>, smelling of crackling. Nobody can work or sleep while it blows."}
        - {id: grease, text: "A yellow drizzle that leaves a film on everything. People lie out in it with their mouths open."}
        - {id: chill, text: "A slight chill, hardly worth a cloak. It kills the thinnest by morning."}
      monsters:
        - name: ladler
          plural: ladlers
          kind: folk
          tags: [talks, man-eater]
          hd: 2
          ac: 8 [11]
          morale: 7
          number: 1d3+1
          lair: 2d4
          where: [land, underground]
          look: A pink, strong, soft-spoken person in a clean apron, with a mallet in the pocket.
          special: Has <attack +2> against anyone who has gone a day unfed. The hungry must <save int> to strike one who is holding out a bowl.
          want: To be told that anyone would have done the same.
          doing: [Helping an old man into a cart, Feeling a sleeper's arm through the blanket, Scrubbing hands that are already clean]
          clues: [A walking stick and a pair of spectacles laid side by side, Deep footprints in a country of shallow ones]
          fresh-clues: [A smell of broth that makes the knees weak, Somebody whistling with breath to spare]
          sounds: [a knife on a steel, a pot simmering]
          alarm: Put on a clean apron, and come out with bowls in one hand.
        - name: garner guest
          plural: garner guests
          kind: monster
          tags: [talks]
          hd: 4
          ac: 8 [11]
          morale: 9
          number: 1d2
          lair: 1d4+2
          where: [land, underground]
          needs: [strong]
          look: A person the size of a hayrick, shining with grease, with a small, frightened, starved face.
          special: On a hit it rolls on the victim, who must <save str> or be pinned and smothered for <damage 1d6> a round. Anyone can outwalk it. It flees from flame.
          want: Never to be hungry again. It thinks that every newcomer is breathing its share.
          doing: [Licking a wall from the bottom up, Breathing in long careful gulps, Wearing its old belt as a bracelet]
          clues: [A greasy track a yard and a half wide, Clothes burst along every seam]
          fresh-clues: [Slow wet breathing, The air turning suddenly thin and plain]
          sounds: [long sighs, flesh dragging on stone]
          alarm: Wedge itself in the narrowest way, and breathe in.
        - name: trencher wraith
          plural: trencher wraiths
          kind: undead
          tags: [talks, nocturnal]
          hd: 2
          ac: 7 [12]
          morale: 8
          number: 1d3
          lair: 1d6+2
          where: [land]
          look: One who starved at table and has not noticed, flat as a pressed flower, with a napkin at its neck.
          special: Its touch takes the last day's food out of the victim, or does <damage 1d6> to the unfed. One crumb of true food on its tongue lays it for good.
          want: The next course.
          doing: [Lifting an empty spoon again and again, Laying places for the party, Pressing its face to a pack]
          clues: [A spoon worn down to half a bowl, Tooth marks in a wooden plate]
          fresh-clues: [Every stomach growling at once, A dry voice asking someone to pass the bread]
          den:
            name: the Last Sitting
            seen: Candles burn in a roofless hall. Very narrow figures sit along a table, which is heaped to the height of their heads.
            truth: <them> were a wedding party, who starved at a feast that could not nourish them. They keep a living cook, who has lasted on a sack of foreign rice and dares not let them smell it. A grain each would lay them to rest, but they would mob her before she could serve it. She needs them held off.
            signs:
              - A place has been laid on a flat stone, with a card bearing the name of one of the party.
              - A traveller lies dead by a fire, plump in the face and with nothing at all between ribs and hips.
              - A napkin is caught on a thorn, chewed to lace.
            says: They're still feasting at the hall <here.way>. They must have found something that works.
        - name: prize hog
          plural: prize hogs
          kind: beast
          tags: [man-eater]
          hd: 3
          ac: 7 [12]
          morale: 8
          number: 1d3
          lair: 1d4+2
          where: [land]
          look: A farm pig as big as a pony, glossy with health. It has had the run of the barns, and no longer fears people.
          special: Goes for the weakest, who must <save str> on a hit or be knocked down. It still comes to a rattled bucket.
          want: Meat, now that it has had some.
          doing: [Leaning on a door to see if it gives, Following a slow walker at ten paces, Rooting in a bed]
          clues: [A sty burst from the inside, Dung with a button in it]
          fresh-clues: [Contented grunting, A stick being swung very feebly]
          den:
            name: the Master's Sty
            seen: Huge pale backs move about inside a farmhouse. Someone is lying along the top of the wall, out of their reach.
            truth: <them> have the house. The farmer has been on the wall for a week, living on a foreign ham that hung from the rafters, and there are five more up there. Each is a week's food that still nourishes. He gives two to whoever gets him down.
            signs:
              - A show rosette lies in the mud, beside a shoe with the foot in it.
              - A crawler's track ends in a wide, trampled, very clean patch.
              - A fence has been walked through without a change of pace.
            says: Don't sit down to rest <here.way>. The pigs have stopped waiting.
      encounters:
        - {id: leavers, who: pilgrim, number: 2d4, doing: "Starving their way to the border, eating useless cake as they go", clues: ["Crumbs, and places where people sat down every fifty paces", "Slow feet, and steady chewing"]}
        - {id: biscuit, who: pedlar, number: "1", doing: "Selling foreign biscuit by the pinch, since no other food nourishes, with a knife in the other hand", clues: ["A wrapper that has been licked transparent", "A rattle of wedding rings on a string"]}
        - {id: thin, who: bandit, number: 1d6+1, doing: "Demanding foreign food, and too starved to hold their bows drawn", clues: ["A robbed cart with the silver and the local hams left in it", "An ambush, coughing"]}
        - {id: convoy, who: soldier, number: 1d4+1, doing: "Guarding one sack of foreign oats through a land of useless plenty", clues: ["A mule's tracks, with many bare feet following", "A shout of stand back, stand back"]}
        - {id: cart, who: ladler, number: 1d3, doing: "Offering the starving a ride to the almshouse, and looking very well", clues: ["Wheel ruts that deepen after each cottage", "A handbell, and a smell of broth"]}
        - {id: hog, who: prize hog, number: "1", doing: "Walking patiently behind a starved man who is carrying a ham", clues: ["Trotter marks on top of dragging footprints", "Someone pleading with an animal by its name"]}
      factions:
        - name: the Almoners
          id: almoners
          members: ladler
          cast: {town: settlement}
          seen: A charitable guild in white aprons. They take in the old and helpless, and send round a broth that truly nourishes. Nearly everyone has guessed that it is made of the inmates, and nearly everyone holds out the can.
          leader: <leader> has reckoned that one death keeps thirty alive for a week, and has set down a date to go into the pot as well.
          want: To bring half the country through alive, on the other half, and for it never to be spoken of.
          quarrel: <rival> let people hope, and so they waste away before they come in. The Almoners would have the mule trains stopped.
          offer: Broth for the whole party, as long as they like, for bringing in those who live alone.
          hall: <us> have a spotless kitchen on the square. The queue comes before dawn, with shawls over its faces.
          steps:
            - {deed: "They offer the people of <home> a can of broth a week for each old person given into their care.", sign: "A white cart calls at <home.name> now. The old people are going away in it."}
            - {deed: "They buy the prisoners and paupers of <town>, and send carts to pick up whoever is lying by the ways.", sign: "The gaol at <town.name> is empty. It is not safe to be seen resting near there.", effects: {roam: <town>}}
            - {deed: "They break the road to <near>, so that no foreign meal shall compete with the broth.", sign: "The mule road to <near.name> has been dug through in the night, by people with strength to dig.", effects: {close: <near>}}
            - {deed: "<town.ruler> says aloud what is in the broth, and is taken into care.", sign: "The ruler of <town.name> was taken ill after a speech, went away in the white cart, and is dead.", effects: {kill: <town.ruler>}}
            - {deed: "They govern <town>, and draw a name there each morning.", sign: "Everyone in <town.name> looks well, and wears a number.", effects: {take: <town>}}
            - {deed: "They judge <near> past saving, and make its people into broth for the rest.", sign: "Thirty white carts went to <near.name>. There is plenty of broth everywhere this month.", effects: {empty: <near>}}
          agents:
            - A visitor from <us> calls on the bedridden, and feels their wrists for longer than a pulse takes.
            - The can-carrier for <us> will not touch the broth, and is nearly dead. She will tell anyone who asks that it is made of people.
          signs:
            - A white cloth is tied to the gate of an empty cottage. The cat has been left food for a month.
            - A row of clean cans stands on a wall, each with a family's mark.
            - A pit holds several hundred pairs of shoes, mostly old people's.
          doing: [Carrying an invalid with great tenderness, Filling cans from a churn, Chalking a small cross on a door]
          clues: [A white thread on a latch, A spill of broth that has been licked out of the ground]
          fresh-clues: [A handbell, Healthy voices]
        - name: the Porters
          id: porters
          members: soldier
          member: porter
          special: Never gives ground while carrying a load, and cannot be bribed or tempted with food.
          cast: {town: settlement}
          seen: Drovers and deserters who haul true meal from the border, with their lips stitched at the corners so that they cannot eat it on the way. They feed by a list, and hang anyone who has tasted human flesh.
          leader: <leader> struck <leader.his> own parents off the list, as too old, and carried the sack past their door.
          want: To keep a clean remnant alive until it ends, however small.
          quarrel: <rival> have made man-eaters of whole parishes. The Porters will not feed a place that has taken broth made from people.
          offer: A true ration a day each, for guarding the trains. Guards are expected to use their swords on the starving.
          seat:
            name: the Depot
            seen: A ring of wagons stands inside three ditches. A small heap of sacks is in the middle, and crowds of starving people sit all round, just out of bowshot.
          steps:
            - {deed: "They seize every mule and all the silver in <home>, to buy meal abroad.", sign: "The Porters have been through <home.name> with a sack. There is not a beast or a spoon to be had.", effects: {dear: <home>}}
            - {deed: "They patrol round <near>, and confiscate all true food for the common stock.", sign: "Packs are being searched outside <near.name> by people with stitched mouths.", effects: {roam: <near>}}
            - {deed: "They strike <town> off the list for taking broth, and picket its road.", sign: "No more meal is to go to <town.name>, and nobody from there is to be let out.", effects: {close: <town>}}
            - {deed: "They weigh the notables of <near>, and hang <near.ruler> for being too heavy.", sign: "The ruler of <near.name> has been hanged from the market scales.", effects: {kill: <near.ruler>}}
            - {deed: "They take <home> for their clean remnant, and turn out all who are not on the list.", sign: "There is bread in <home.name>, for those with a token. The rest are outside the gate.", effects: {take: <home>}}
            - {deed: "They burn <town>, because its people have lived on human flesh.", sign: "<town.name> has been burnt with its doors wedged. The grain in its barns smoked for a month.", effects: {burn: <town>}}
          agents:
            - A tally-keeper for <us> looks in everyone's mouth on ration day, for signs of human meat, and has been passing guilty parents for their children's sake.
            - One of <us> lies here with a broken back, off the list by his own rule. He knows where a load was buried.
          signs:
            - A carrier has died on the march, of hunger, under sixty pounds of oatmeal. Only the sack has been taken.
            - A rosy-cheeked corpse hangs from a pole, with MAN-EATER on a board.
            - A mule track is lined on both sides with people who got too close.
          doing: [Sweeping up a spill grain by grain, Restitching a comrade's lip, Walking past a begging family in step]
          clues: [A foreign seal from a sack, A bloody end of thread]
          fresh-clues: [Mule bells stuffed with rag, Orders given through closed teeth]
          says: There's a mountain of real meal <here.way>, by <here.landmark>, and they sit on it and let us die.
          fact: There is four days' supply. It is the seat of <us>.
      sides:
        - {id: broth, text: "They have kept their strength by an arrangement with <almoners>, who take their prisoners and send them back as broth. Only <leader> and the cook know."}
        - {id: raid, text: "They took a mule train of foreign meal from <porters>, and a village died of it. They have three weeks of it left, and sleep on the sacks with knives out."}
        - {id: weak, text: "They are far weaker than anyone knows. Half their sentries are dead, and propped up."}
        - {id: wind, text: "They are deserting by ones and twos, upwind to <source>. <leader> would pay well to learn whether the air there really feeds people, or to be led there."}
      contests:
        - name: The foreign cow
          cast: {girl: person she, steward: person, sergeant: person, granny: person she}
          summary: One cow, fed on foreign hay, gives true milk. <girl> hides her. <steward> wants her for a dying ruler's table, and <sergeant> wants to kill her to carry a band over the border. Her milk keeps the infants of <granny> alive.
          ends:
            - at: wild
              name: The green pit
              seen: The only thin cow in the country stands in a pit, muzzled, with lush feed growing all round the rim.
              text: <girl> brought the cow over the border with a wagon of hay. One mouthful of local feed would stop the milk from nourishing. The milk goes nightly to the infants at <four>. The hay is two thirds gone. Men from <three> have been sniffing at the dung.
              says: There's a girl <here.way>, by <here.landmark>, starving a cow to death out of spite.
              fact: Wrong. <girl> is keeping its milk true.
            - at: settlement
              text: <steward> is keeping <two.ruler> alive by the spoonful, and believes that the place will eat itself the day that the ruler dies. <steward.first> has a loft of foreign hay, and will give anything for the cow near <one.landmark>, whose milk still nourishes.
            - at: wild
              name: The hungry bivouac
              seen: Twenty soldiers lie round a butcher's block, which they have scrubbed and made ready.
              text: <sergeant> has kept them from eating anyone so far. The meat of one foreign cow would march them to the border, and they swear to come back with a wagon train. They know that there is a cow near <one.landmark>. Failing her, they will eat the infants at <four>.
            - at: wild
              name: The drawer nursery
              seen: A chest of drawers stands in a cave mouth, with every drawer a little open. An old woman is going along it with a rag and a jug.
              text: <granny> has twelve orphaned infants in it, alive on the milk of a foreign cow at <one>. She takes none herself, and has perhaps a month. She wants someone to promise to take over the jug.
          outcomes:
            - {when: The cow and the infants go to the hay, now: "The cow is stalled at <two>, where the ruler drinks first and <granny> gets what is left. Eight of the twelve are living. The soldiers at <three> have turned man-eater."}
            - {when: The soldiers get the cow, now: "<sergeant> came back with three wagons, and runs true meal to <three> monthly. It was too late for <four>. <girl> keeps the halter, and spits at the party.", news: "Some soldiers went over the border and kept their word."}
      valuables:
        - {id: rings, text: string of rings that no longer fit anyone, short: rings, worth: 3d6*10, origin: paid for one foreign loaf}
        - {id: reliquary, text: crystal locket holding three oats, short: locket, worth: 2d6*10, origin: from which a saint's bone was thrown out to make room}
        - {id: lancet, text: silver lancet with a child's cup to match, short: lancet, worth: 2d4*10, origin: engraved FROM MOTHER}
      magic-items:
        - name: the Cuckoo Spoon
          text: A horn spoon. Whoever sucks it is nourished by the next meal of a person whom they name, who gets nothing from it. It reaches any distance.
          power: 2
        - name: the Black Year Belt
          text: A strap with thirteen holes. Each hole that it is tightened does for a week's food, and lowers the wearer's full <term hp> by 1. It can be let out, and the loss restored, only when the wearer is a guest at another's table.
          power: 2
      edges:
        - {id: market, where: [land], text: "A country of poor soil and plain food, which feeds. Its people line the border with stalls and pikes, and are buying up the farms of the starving unseen."}
      builders:
        - name: The Garner of the bride
          needs: [source, truth-1]
          names: [the Garner Vaults]
          text: <founder> of <age> built this as a bridal house for the Corn King, and it was later mistaken for a granary.
          traces:
            - A slow double beat comes through the floor.
            - A smock has been let out with sheets, then with sailcloth, and abandoned.
            - A midwife's bag lies here. She has scratched WE SHALL NEED ROPES.
          clue: A midwife's note says, SHE GIVES ANYTHING TO THOSE WHO BRING HER TRUE NEWS.
          prize: the harvest queen's crown of gold wheat
          goal:
            name: The lying-in
            draw: [1 bed centre, 1 pillar far-wall]
            seen: A girl's crowned head and arms lie on a **pillow**. The rest of her goes up into the dark like a hill, and something turns over in it.
            text: This is <maiden>, whose child by the Corn King is draining the country's food. She has been told by <keeper> that all is well outside. She gives the crown (<prize.worth>) for the truth, and then begs for the child's life. If she is frightened it kicks, for <damage 2d6> to all.
        - name: The Garner of two winters
          needs: [source, truth-2]
          names: [the Garner Vaults]
          text: <founder> of <age> built this granary round an altar at which any harvest might be asked for.
          traces:
            - A little snow has drifted along the wall, and does not melt.
            - A child's scribble is sixty years faded at one end, and wet at the other.
            - A prayer is scratched here, FROM ANY YEAR, WE DO NOT CARE WHICH.
          clue: In an old man's hand, TAKE THE DISH ONLY WHEN IT IS EMPTY. I REMEMBER THAT THEY WAITED.
          prize: the great silver dish of the Black Year
          goal:
            name: The table
            draw: [1 table centre, 2 bench wall]
            seen: Ragged people in old-fashioned clothes crowd a **table**, in falling snow. Food keeps appearing on a great dish. An old man and a young woman serve.
            text: These are the starving of sixty years ago, eating this year's food. <keeper> and <maiden>, who serve, explain in whispers. The dish (<prize.worth>) is empty for a moment each midnight. Taken full, it starves somebody's ancestor, and the thief must <save wis> or fade for <damage 2d6>.
        - name: The Garner of the mill
          needs: [source, truth-3]
          names: [the Garner Vaults]
          text: <founder> of <age> built this to hold seven years' grain. Its keeper has found a way to make it hold more.
          traces:
            - Gold dust has been swept from a crack with a feather, and the crack waxed.
            - NOT ENOUGH is chalked under a sum that runs the length of the wall.
            - Five small bowls are set out on the floor, each with a name.
          clue: A rule is painted up, NOTHING LEAVES THE STORE EXCEPT TO BE STORED SOMEWHERE SAFER.
          prize: a sealed jar of the first gold meal
          goal:
            name: The mill
            draw: [1 machine centre, 2 sacks wall]
            seen: Yellow air pours down into a **mill**, and gold dust trickles out. A chained girl turns it. The old man who holds the sack is starving.
            text: The mill grinds the good out of the country's food, and <keeper> hoards it untasted. He hands over the jar (<prize.worth>) to anyone who knows a safer place. Threatened, he reverses the hopper, and all must <save con> or wither for <damage 2d6>. The girl, <maiden>, knows the brake.
        - name: The almshouse
          needs: [outpost]
          names: [the House of Rest, the Eventide Home, Saint's Kitchen]
          text: <founder> of <age> built this to stand a siege. The Almoners chose it for its thick walls and its great coppers.
          traces:
            - A text on the wall reads NO LIFE IS WASTED.
            - Walking sticks are stacked here in bundles of twenty.
            - A letter home says that the beds are soft and everyone is kind. There are fifty copies.
          clue: A cook's reminder says, DRAW THE FIRE BEFORE REACHING BEHIND THE COPPER.
          prize: a casket of the inmates' keepsakes
          goal:
            name: The kitchen
            draw: [1 cauldron centre, 1 chest wall]
            seen: A **copper** as high as a man simmers in a very clean room. Hundreds of cans wait, each with a family's name. The smell is wonderful.
            text: The broth is made of the inmates. The casket (<prize.worth>) is behind the copper. While the fire burns, anyone squeezing past must <save dex> or be scalded for <damage 2d6>. Six hundred people live on these cans, and have nothing else.
      ruins:
        - id: fat
          needs: [source]
          text: Since last harvest the good of every meal in the country has poured in at its roof.
          traces: [Butter runs down the wall and has formed stalactites., Sixty withered first sheaves hang in a row. The last is still growing.]
          rule: The air feeds. Each hour here counts as a day's true food and heals 1 <term hp>, and the air is thicker towards <goal>. After three hours armour no longer buckles. After six, a visitor must <save wis> to leave. A wet cloth over the mouth stops both good and harm.
          folk:
            - Rolling towards <there>, where the air is thicker
            - Lying open-mouthed under a draught
            - Trying to stopper some of the air in a jar
            - Wedged in a doorway, and gasping
          beasts:
            - So fat that it has to rest every few yards
            - Licking the gravy from a wall
            - Shining with grease, and smelling of roast meat
        - id: full
          needs: [outpost]
          text: It has thirty beds, and has taken in seven hundred people since harvest.
          traces: [A name on a slate has been wiped so often that the slate is hollow., Someone has begun a piece of knitting and left it at the second row.]
          rule: Nobody on the staff will frighten an inmate. Within sight of one they hide their knives, smile, and agree to anything. A number pinned to a shawl gives the days left, and whoever wears a high one may go anywhere but the kitchen.
          folk:
            - Wheeling an old man towards <there>, and chatting about spring
            - Carrying two hot cans on a yoke
            - Changing the numbers on an armful of shawls
            - Scrubbing their arms, long after they are clean
          beasts:
            - Following the drips from a soup can
            - Worrying at a knitted slipper
            - Waiting under a drain, as it does every day at this hour
      entrances:
        - {id: hatch, needs: [source], opening: door, text: "The great doors have been pushed off their pins from inside by something soft. Yellow air slides in over the lintel, without a pause."}
        - {id: ramp, needs: [outpost], opening: gate, text: "A whitewashed gate has a ramp and a handrail, for the infirm. The rail is worn on the way in only."}
      tenancies:
        - name: The first comers
          needs: [source]
          kind: band
          who: <tenants.who> (<tenants.room>) crawled here starving, and have lain in the thick of the air ever since. None would now fit through the door.
          want: That nobody should reach the inmost room, in case the nourishing air stops.
          seat: The largest, <tenants.leader>, left a family outside, meaning to go back with a jar. News of them buys passage. Bad news buys help.
          lair:
            name: The thickest air
            draw: [1 bed centre]
            seen: The air is brown here, and smells of roast. A vast **hollow** has been worn in a bed of sheaves, beside one small pair of shoes.
            text: The shoes fitted their leader at harvest, and are kept pointing towards the way out.
            hides: Under the sheaves, with the rings that had to be cut off
          token:
            seen: A small stoppered **jar** lies on the floor, with a label in a careful hand.
            text: It holds a week's nourishment, and says FOR THE CHILDREN, BACK SOON. Any guest who is shown it must test morale.
          traces: [A tiny pair of breeches has been kept and folded., The wall is licked smooth to a height of seven feet.]
          says: There are giants in <dungeon>, <here.way>, and it's them that's eating it all.
          fact: Wrong. <tenants.who> were your neighbours, and get only what spills.
        - name: The kitchen staff
          needs: [outpost]
          kind: band
          who: <tenants.who> (<tenants.room>) nurse the inmates for a week, very kindly, and then kill them for the broth.
          want: To fill the cans, and for no inmate ever to be frightened.
          seat: The matron, <tenants.leader>, gives up any inmate for the same weight of other human flesh, and offers the keys to anyone who can say what else to do.
          lair:
            name: The matron's office
            draw: [1 table centre]
            seen: Children's **drawings** cover the wall over a scrubbed desk, all of people eating. A numbered shawl hangs on the chair.
            text: They are thanks, from the villages. The shawl is the matron's own, and its number is the days left until the matron goes into the pot too.
            hides: In envelopes, each inmate's savings, addressed to the next of kin
          token:
            seen: A **delivery book** hangs on a string, with two columns of names.
            text: It shows which inmate went into which family's broth. The staff take care that it is never kin, and there are three mistakes. They would do anything to keep those quiet.
          traces: [An apron has been washed until it has holes in it., A cook has scratched a tally here and then tried to scratch it out.]
          says: Mother's at <dungeon>, <here.way>. She's very happy. She writes every week, always the same.
          fact: She lasted a week. <tenants.who> send the letters.
      dungeon-hooks:
        - {id: jar, needs: [source], text: "A boy in <near> is keeping his sisters alive until their father comes back from the Garner with a jar. It has been five months. He asks the party to hurry him."}
        - {id: willing, needs: [outpost], text: "An old soldier of <home> has put his name down for the cart, knowing what it is. He will open a door from inside, on the sixth night."}
      rooms:
        - name: Hall of sheaves
          needs: [source]
          draw: [1 altar wall]
          seen: Straw **dolls** from sixty harvests stand round an altar. All have grown fat, and split their ribbons.
          text: Each is a day's true food, and is as warm as a hand.
          hides: Inside the oldest doll
          folk: Sucking a straw arm
        - name: The drip
          needs: [source]
          draw: [1 trough centre]
          seen: Brown **gravy** falls from the roof into a trough, drop by drop. The floor is dented by knees.
          text: A mouthful is a day's food. The drinker knows whose dinner it was, and how they are.
          hides: Under the skin of the trough
          folk: Lying with open mouth beneath the drip
        - name: Black Year dormitory
          needs: [source]
          draw: [2 bed wall]
          seen: Ancient **pallets** lie edge to edge. The leather of their straps has been chewed away.
          text: Three hundred names are cut above them. Any local hireling finds a grandparent, and will not rob this place.
          hides: In the straw of a pallet
          folk: Spelling out the names
        - name: The stuck guest
          needs: [source]
          seen: A vast **body** fills an alcove that it crawled into when small. It has died, and is still growing.
          text: Cut, it lets out a flood of oil that makes the floor too slick to fight on, and will burn.
          hides: In a fold of the arm
          folk: Measuring itself against the body
        - name: Weighing floor
          needs: [source]
          draw: [1 machine centre]
          seen: A grain **scale** swings by itself, sinking three times a day at mealtimes.
          text: It weighs the goodness drawn from the country's meals. The chalked totals fall daily as people die, and show that none will be left in a year.
          hides: Among the weights
          folk: Watching the pointer for dinner time
        - name: Keeper's cell
          needs: [source]
          draw: [1 bed wall]
          seen: A plank **bed** stands in the only dry corner. Crusts are hidden in every crack around it, some of them decades old.
          text: The old crusts make six true rations. <keeper> knows each one, and will follow anyone who has them.
          hides: Behind the crusts
          folk: Feeling along the cracks
        - name: The flue
          needs: [source]
          draw: [1 grate centre]
          seen: Yellow air roars through a **grating**, carrying the noise of thousands of spoons.
          text: A cloak spread over it thins the air for a turn, and every guest in the place comes crawling to see why.
          hides: Hooked under the bars
          folk: Gulping at the edge of the stream
        - name: Day room
          needs: [outpost]
          draw: [2 bench wall]
          seen: Easy **chairs** face a painted window. Each has a rug, and a number from one to seven.
          text: The inmates move up a chair daily, and are killed after the seventh. A note in that chair tells the next sitter where the gate key hangs.
          hides: Down the side of a chair
          folk: Folding a rug
        - name: Bath house
          needs: [outpost]
          draw: [1 trough centre]
          seen: A warm **bath** stands ready, with lavender. It is hung from a beam, with a pointer and a scale.
          text: Inmates are weighed for the pot here. A bottle holds six doses of poppy. Each brings a shift's sleep, and three kill.
          hides: Under the towels
          folk: Testing the water with an elbow
        - name: Letter room
          needs: [outpost]
          draw: [1 table wall]
          seen: A **desk** has a pigeonhole for each inmate, stuffed with cheerful letters, signed and dated months ahead.
          text: Inmates write these on arrival, to be sent after they are killed. A family that is shown its whole bundle turns against the Almoners.
          hides: In the last pigeonhole
          folk: Picking out this week's letters
        - name: The passage
          needs: [outpost]
          seen: Thick **quilts** are nailed over the walls. A wheeled chair waits, facing a picture of a cornfield.
          text: Inmates are killed here, with a mallet from behind. No sound leaves the room, even that of a fight.
          hides: Behind the picture
          folk: Oiling the wheels of the chair
        - name: Clothes store
          needs: [outpost]
          draw: [1 rack wall]
          seen: Shawls and nightcaps hang on a **rack**, sorted and mended, for the poor.
          text: Anyone who wears them and stoops is taken for an inmate who has wandered, and is led gently to the day room.
          hides: Sewn in a petticoat
          folk: Unpicking a name tape
        - name: Staff chapel
          needs: [outpost]
          draw: [1 altar far-wall]
          seen: The god on the **altar** has been blindfolded with a dishcloth. A rope hangs from a hook nearby, above a stool.
          text: Five of the staff have hanged themselves here. Any cook who is read their notes must test morale.
          hides: Under the altar cloth
          folk: Sitting on the stool
      dressing:
        - {id: lard, needs: [source], text: "The walls are soft with lard, and keep the print of a hand."}
        - {id: full, needs: [source], text: Three breaths here feel like the end of a large dinner.}
        - {id: lamps, needs: [source], text: "Flames burn tall and spit, and the walls near them begin to run."}
        - {id: scrubbed, needs: [outpost], text: The floor has been scrubbed so often that it is furred.}
        - {id: steam, needs: [outpost], text: "Savoury steam drifts through, and every mouth waters."}
      traps:
        - name: The surfeit
          needs: [source]
          seen: A bank of thick orange **vapour** lies across the floor, with burst mice along its edge.
          text: Whoever breathes it gets a village's dinner at once, and must <save con> or take <damage 1d6> and lie helpless for a turn.
          avoid: Hold the breath, or fan it aside.
        - name: The laundry chute
          needs: [outpost]
          seen: A soft **rug** lies before a shelf with one foreign biscuit on it.
          text: Whoever reaches for it must <save dex> or drop ten feet into a padded bin, which locks and rings a bell.
          avoid: Pull the rug away, and use a pole.
      specials:
        - name: The sending bowl
          needs: [source]
          draw: [1 altar centre]
          seen: A wooden **bowl** stands on a stone, the one dry thing here. Two hands are carved on it, one thin and giving.
          text: Whoever holds it and names a person or place sends their own flesh there as nourishment. Each point of full <term hp> given up feeds ten people for a week, and comes back after a month's true eating.
