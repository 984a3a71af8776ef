premises:
  - name: the Homecoming
    tone: plain
    cast: {elder: person she, reeve: person he, legate: person}
    opening: >-
      Sixty years ago a king drove out the whole people of this country, and they locked their doors behind them. Now the Keyfolk have come home,
      with their keys and deeds round their necks, to houses where a settler people, the hearthborn, have since been born and married. Neither has anywhere else to go,
      and the record of who owns what lies in <source>, where each side stands guard to keep the other from reading it.
    history: >-
      The king filled the empty farms with paupers, who were not asked either. Last year his heir lifted the ban, and the land of exile at once turned the Keyfolk out.
      <elder>, who left at twelve, led them back. Her key fitted the door of <reeve>, the settlers' first baby, who now speaks for the hearthborn. The two share that house,
      and have kept a truce so far. <legate>, the Crown's legate, has promised a judgement and named no day.
    gains: Locksmiths, interpreters and forgers. Whoever buys keys from the hungry. Anyone very old, who will swear to who lived where.
    suffers: Keyfolk, camped in sight of their own roofs. Hearthborn, who dare not all leave the house at once. Those who marry across.
    rule: >-
      Only strangers are trusted by both peoples, so wherever the party lodges it is asked to judge a house, a well or a field. Each judgement gives +1 to reactions
      with the winner's people and -1 with the loser's, up to three. At -3 that people refuses food and shelter. At +3 it lends 1d6 followers, and expects the next verdict.
    source:
      name: the House of Locks
      where: [open, high]
      seen: >-
        A windowless stone hall is cut back into a slope, with a keyhole carved over its door. Two great camps face each other before it, one of wagons and one of farm carts.
        The sentries stand in pairs, one from each camp, tied together at the wrist.
      theme: library
      tenants: truce warden
    outpost: {theme: forge, tenants: evictor}
    truths:
      - text: >-
          The deeds are worthless. The king meant to kill the Keyfolk, and their headman bought their lives by signing over every acre. He told them to lock up and keep their keys,
          since they would not have walked otherwise. He was the father of <elder>, and she held the candle while he signed. She has led her people home on a claim that she knows was sold, because there was nowhere else to lead them.
        endings:
          - name: Read out the sale
            how: Bring the bill of sale out of <source>, and have <elder> acknowledge her father's signature before both camps.
            price: The Keyfolk lose the one thing that has held them together. They cast her out, and a third of them take to the road again.
            after: The hearthborn, safe at last, prove more generous than they were when afraid. The Keyfolk are their tenants and hired hands, and have thrown their keys down the wells.
          - name: Burn the sale
            how: Destroy the bill, and swear before <legate> that the rolls hold nothing against the deeds.
            price: The hearthborn must give up half of every holding that was lawfully theirs. <reeve> trusts the party's oath, and thanks them for their honesty.
            after: Everyone is housed, and everyone is poor. There is a copy of the bill in the capital, and some day it will be found.
      - text: >-
          They are one family. No infant could have lived through the march, so the mothers left two thousand with the incoming settlers, who hid them from the king as their own. All swore to say that they had died, and it is still death to have hidden one.
          Half the hearthborn descend from them, and by Keyfolk law the youngest child inherits. <reeve> is the brother of <elder>. He was told at a deathbed, and is silent for the sake of the hearthborn who have no Keyfolk blood.
        endings:
          - name: Call the cradle roll
            how: Carry the roll of the infants out of <source>, and read it from village to village.
            price: Half the hearthborn gain title and kin. The rest have neither, and are turned out by both, though their parents kept the secret at the risk of their necks.
            after: There is a year of feasts and weeping. A smaller people is on the roads now, with new keys round their necks.
          - name: Tell the deed and lose the names
            how: Have <reeve> tell what the mothers did, then burn the roll, so that anyone might be anyone's kin.
            price: The few mothers still living die without learning which child was theirs. They know who burnt it.
            after: Nobody dares evict a possible cousin. Houses grow second chimneys, and old people look hard at every face in the market.
      - text: >-
          The Crown rotates its peoples as a farmer does crops. Every sixty years, when a country is well built and growing proud, it is emptied, its stock is seized, and another people is put in, grateful and afraid.
          The Keyfolk's own forebears came that way. <legate> has orders to delay until blood is shed, and then march the hearthborn off as rebels, to the huts that the Keyfolk have just left.
        endings:
          - name: Shut the border together
            how: Show the Crown's calendar, from <source>, to <elder> and <reeve> at one table, and hold the frontier with both peoples when the escort comes.
            price: It is rebellion, and the party's names head the list. One in ten of those who stand there will die.
            after: The country is free, blockaded and hungry. The dead have left room enough, and few ask now whose grandmother built what.
          - name: Move the lot elsewhere
            how: Keep the peace for a season, and bring <legate>, who is sick of the work, to write another province into the calendar.
            price: A people whom the party has never met is driven out instead. This country's turn comes round again in sixty years.
            after: Seed and timber arrive from the Crown, enough to house both peoples. Among the timber are the doors of the province that was emptied instead.
    endings:
      - name: One cuts and the other chooses
        how: Get <elder> to draw a line across the country and <reeve> to pick his side, then see both peoples over it.
        price: Half of each must leave the only place that they wanted. Mixed households have no side, and some hundreds die in the crossing.
        after: There are two small countries, at peace, with a ditch between. In both, children are given a key to wear.
    clock:
      - {day: 12, deed: "A hundred more wagons of Keyfolk reach <home>, and camp before the doors that their keys fit.", sign: "There are two families to every house in <home.name> now, and bread for one.", effects: {dear: <home>}}
      - {day: 35, deed: "The hearthborn of <near> wall the road against further wagons.", sign: "There is a barricade outside <near.name>, and a mile of old people and bedding drawn up before it.", effects: {close: <near>}}
      - {day: 70, deed: "<near.ruler> awards one house to its Keyfolk claimant, and refuses the next. Both peoples rise.", sign: "The ruler of <near.name> tried to be fair, and has been put out by both sides together.", effects: {depose: <near>}}
      - {day: 115, deed: "Hungry Keyfolk sell their keys by the sackful. The buyers send evictors round <home> to collect.", sign: "Gangs with a ram are turning out farms round <home.name>. Nobody moves in afterwards.", effects: {roam: <home>}}
      - {day: 160, deed: "Both peoples claim the stores of <home>, and stand guard on each other until the food spoils.", sign: "The great barn of <home.name> has two padlocks on it, and has begun to stink.", effects: {dear: <home>}}
      - {day: 205, deed: "<reeve>, who speaks for the hearthborn, steps between two crowds and is killed by a stone. He leaves a letter for <elder> of the Keyfolk, who cannot read his language and trusts nobody to read it to her.", sign: "The speaker of the hearthborn has been killed by a stone. Each side says that the other threw it.", effects: {kill: <reeve>}}
      - {day: 250, deed: "The truce ends. A family in <near> fires its house sooner than hand it over, and the wind does the rest.", sign: "<near.name> has burnt. People of both kinds were seen in one bucket line, too late.", effects: {burn: <near>}}
      - {day: 295, deed: "<elder>, who led the Keyfolk home, dies, and nobody is left whom both sides will hear. The legate, <legate>, sends for the army.", sign: "The old woman who led the Keyfolk home has died on the doorstep. Soldiers are at the border, with empty wagons.", effects: {kill: <elder>}}
      - {day: 330, deed: "The army marches in, and camps on <home>. It hangs rioters in pairs, one of each people.", sign: "Soldiers have come to <home.name>, and are eating what was left. A Keyfolk boy and a hearthborn boy hang from one beam.", effects: {dear: <home>}}
      - {day: 360, deed: "The army ends the quarrel by taking the land for the Crown. Every key and deed is melted or burnt, and both peoples are tenants, housed by lot, two families to a roof.", sign: "Soldiers have collected every key in <home.name>, and cast them into a bell. Keyfolk and hearthborn now pay the same rent, and go to work when it rings."}
    hooks:
      - >-
        An old man of the Keyfolk has let himself into a house in <home> and gone to bed, in the room where a hearthborn girl is about to give birth. Both families will abide by what is written
        in that house's box at <source>, <source.way>. They give the party his key, and a bed for life whichever way it goes.
      - >-
        A Keyfolk boy sold his grandmother's key for a week's bread, and evictors have used it to turn out the widow of <home> who had been feeding them both. The two women now share a cart.
        They want the key back from <outpost>, <outpost.way>, and the boy, who went after it.
    bans: [ancestral, for generations, five generations, six generations, nine generations, ten generations]
    pieces:
      world-names: [{id: twice, text: the Twice-Given Land}, {id: keys, text: the Country of Keys}, {id: hearths, text: the Two Hearths}]
      landmarks:
        - name: the Camp at the Gate
          needs: [faint]
          text: A family back from sixty years' exile has pitched its tent at a farm gate, and hung the farmhouse key on the pole. The family that was born in the house carries water out to them each morning. Neither has learnt the other's names.
          do: Each privately asks the party to find out what the other would settle for. Both would agree to the exiles having the barn and the lower field, but each fears that offering first would weaken their claim.
        - name: the Chalked House
          needs: [faint]
          text: A white line runs up the path, through the door and over the roof of a cottage. Returned exiles live to the left of it, and those who were born there to the right. Each side has set a bar across its half of the door.
          do: The stair is on one side and the oven on the other, and there has been a stabbing over it. A day spent building a second oven and a ladder brings peace, and +1 to reactions with both peoples.
        - name: the Door in the Field
          needs: [faint]
          cast: {owner: person he}
          text: <owner> has come home from exile with his key, and found the house pulled down and ploughed over. He has bought a door and stood it where the old one was. The farmer whose field it is has not the heart to move it.
          do: He remembers a cellar, six paces in. It is still there, with <coins 40> in pewter, which he would sooner split with the farmer than sell.
        - name: the Turned Stones
          needs: [faint]
          text: The settlers who were given this country reused its gravestones, and cut their own dead on the backs. Now the exiles have come home. Mourners kneel on both sides of each stone, a foot apart.
        - name: the Grafted Orchard
          never: [desert, salt-flat, tundra, glacier]
          needs: [faint]
          text: The exiles planted these fruit trees before they were driven out, and those who came after grafted them. Now the exiles are back. One people claims the roots and the other the branches, and neither will let the other pick. The fruit is rotting.
          do: Both will let strangers pick. If the party spends a day at it, and gives each people an equal heap, it may keep a week's food.
        - name: the Kissing Place
          needs: [faint]
          text: Here the returning Keyfolk get their first sight of the country that they were driven from. The old climb down from the wagons and put their faces to the ground. The young, who were born in exile, count the chimneys that are already smoking.
        - name: the Post of Two Names
          needs: [faint]
          text: Every place on this signpost has been painted out and given its old name by the returned exiles, then painted back by the settlers, many times over. There is blood on the post.
          do: Both sets of names can be made out. Calling a place by the hearer's own name for it gives +1 to reactions with either people, until the other overhears.
        - name: the Bricked Doors
          needs: [faint]
          text: When they heard that the old owners were coming home with their keys, the people of this hamlet walled up their doors. They go in and out by ladders. The exiles have come anyway, and laid flowers on the doorsteps that were theirs.
        - name: the Singing Surveyor
          needs: [faint]
          cast: {singer: person she}
          text: <singer>, born in exile, is pacing out a farm that she has never seen, by a song that her people made so as not to forget their bounds. It is right to the yard. The present farmer follows her, carrying his baby.
          do: Her people, the Keyfolk, have a verse for every mile. An evening's learning keeps the party from being lost between here and <source>, and names one spring that the settlers never found.
        - name: the Bone Wagons
          needs: [faint]
          text: The Keyfolk promised everyone who died in exile a grave at home, and have brought them. Thirty wagons of small labelled boxes wait beside a burying ground. The settlers' own dead have filled it, and its gate is chained.
          do: The settlers would allow graves between the rows, but none dares be first to say so. A stranger who begins digging is soon joined from both sides.
        - name: the Made Field
          needs: [faint]
          text: An acre of fine soil is ringed by a huge wall of the stones that were cleared from it. A board tells the returning exiles YOUR DEED SAYS WASTE GROUND. EVERY STONE IN THIS WALL WAS CARRIED BY MY MOTHER. An exile's family is camped against the wall, with the deed.
        - name: the Doorpost
          needs: [faint]
          text: Only the doorpost of this house is standing. Children's heights are notched up one side, and stop sixty years ago, when the family was driven into exile. The settlers' children are notched up the other. An old woman has come home, and stands with her finger in her own last notch.
        - name: the Sitter
          needs: [faint]
          cast: {sitter: person}
          text: An empty house may be seized by the returned exile who holds its old key, so <sitter> has not been out of doors for months. The crop is choking within sight of the window. A man with a key sits on the wall.
          do: Mind the house for a day, and <sitter.first> can go to a daughter's wedding. The man on the wall offers <coins 30> to be let in, and wants only to see the kitchen where he was born.
        - name: the Key Tree
          needs: [faint]
          text: Exiles who came home, saw children at the window and could not bring themselves to turn them out have hung their keys on a dead tree. There are about two hundred, and they chime. A track leads away towards the border.
          do: Each key also opens its house's deed box in <source>, and the wardens there admit its bearer. Hired evictors will come for the keys in 1d4 nights, to claim the houses.
        - name: the Well of Two Ropes
          needs: [faint]
          text: The Keyfolk dug this well before their exile, and the settlers deepened it while they were gone. Now each people has its own rope. The settlers allow the Keyfolk only the depth that their grandfathers dug, and at that depth the well is dry.
          do: Keyfolk children are sick from drinking ditch water. The settlers are ashamed, and would give way if a stranger judged against them.
        - name: the Leaving Road
          needs: [faint]
          text: A line of little cairns marks where people fell when the Keyfolk were marched out, sixty years ago. Their grandchildren, coming home along it, have found every one weeded and whitewashed. The settlers tended them without knowing who lay there.
        - name: the Shared Shrine
          tone: wry
          needs: [middle]
          text: The settlers found a stone fisherman in this shrine, took him for a harvest goddess, and have dressed him so for sixty years. The returned exiles undress him each morning. Both peoples say that their prayers are answered.
        - name: the Key Market
          needs: [middle]
          text: Dealers sit behind scales, buying house keys from returned exiles who have nothing left to eat. A farm fetches a sack of meal. Most sellers ask to keep the string.
          do: A key and its deed cost <price 25>, and give a claim to a house in which a family is living. Unsold keys go to a gang of evictors each evening, in a cart with two guards.
        - name: the Rememberers' Bench
          needs: [middle]
          text: Twenty of the oldest Keyfolk, who knew the country before the exile, sit under an awning, wrapped in quilts. Claimants queue to have them say who lived where. Their word decides cases, so their food is tasted for poison.
          do: One admits to the party that she left at four years old, remembers nothing, and has been inventing answers out of pity. Thirty houses have changed hands on her word.
        - name: the Neither Camp
          needs: [middle]
          text: Couples who have married across, one a returned exile and one born here, live on a strip of gravel that appears in no deed. Their families on both sides count them as dead. They are building in stone.
          do: Everyone here speaks both languages. One will travel with the party as interpreter, if they first persuade her mother to see her.
        - name: the Village in Crates
          needs: [middle]
          text: In exile the Keyfolk of one village built a model of it, to teach their children the way about. It is set out on trestles, overlooking the real one. The settlers who now live there come up to find their own houses in it.
          do: Its makers also modelled <source>, where the deeds are kept. That model shows a drain by which the wardens can be passed.
        - name: the Packed Carts
          needs: [middle]
          text: The people of these farms expect to lose them to the returned exiles, and have been packed for months. They sleep on the floors. They ask every traveller whether there is land anywhere that nobody claims.
        - name: the Twice-Sown Field
          never: [desert, salt-flat, tundra, glacier]
          needs: [middle]
          text: Settlers sowed this field by day, and its owners, back from exile, sowed it again by night. Grain and beans have come up together, the one climbing the other. It is the best crop that anyone has seen, and there are armed men at both ends.
        - name: the School in the Ditch
          needs: [middle]
          text: Children from the exiles' wagons and children from the farms meet in a boundary ditch, where they are forbidden to be. They have made one language out of two. They post a lookout, and scatter when anyone grown comes near.
          do: For a knife or a good story they tell which house will be attacked next. They overhear their parents on both sides planning it.
        - name: the Rent Jars
          needs: [middle]
          cast: {tenant: person she}
          text: Sixty sealed jars stand in a row outside a farm. The family of <tenant> has put by a rent each year, in case the exiled owners should come home. Wagons have been going past for months, and none has brought the key to this door.
          do: The jars hold <coins 180>. She wants the true heir found, and has turned away three impostors. The name is in this house's deed box at <source>.
        - name: the Queue
          needs: [strong]
          text: Claimants to every house in the country wait in pairs for the Crown's judge, the exile with the key beside the one who lives there. The line is two miles long. Many pairs have been together for months, and share a blanket.
          do: A place near the front can be had by settling that pair's case. It brings a quarter of an hour with the judge, <legate>, who gives no verdicts, but can write a pass into <source>.
        - name: the Speakers' House
          needs: [strong]
          text: The leader of the returned Keyfolk and the speaker of the settlers both claim this small farmhouse, and both live in it. Crowds watch the roof. While the two still cook at one fire, the truce holds.
          do: <elder> of the Keyfolk and <reeve> of the settlers give supper to any stranger. They agree on nothing but that the deeds in <source> should stay unread for now. Each later asks the party what the other is afraid of.
        - name: the Counting-Out Yard
          needs: [strong]
          text: In this walled yard the Keyfolk were counted before they were marched away, and the settlers were counted on arriving, in the same week. Both scratched their names on the wall. It is the one place where nobody raises a voice.
          do: No reaction here is worse than neutral. Any two enemies will agree to meet in it, once.
        - name: the Heap of Locks
          needs: [strong]
          text: Thousands of locks have been cut out of their doors and carted here, so that the returned exiles' keys shall fit nothing. Keyfolk climb about on the heap, trying one after another. Those who find their own lock carry it away as proof of their claim.
        - name: the Truce Rope
          needs: [strong]
          text: A rope runs for a mile between the camp of the returned exiles and the camp of those born here. It is spliced from both peoples' well ropes. Pots, tools and babies' clothes are passed under it after dark.
          do: A stranger may walk along it, and is paid a meal for each message carried across. On 1 in 6 it is a death threat, and the bearer is blamed.
        - name: the Legate's Pavilion
          needs: [strong]
          text: The judge whom the Crown sent to decide between the returned exiles and the settlers lives in a tent with a company of guards. Petitions are stacked round it under tarpaulins, higher than the ridge. None has been opened, and the horses are kept saddled.
        - name: the Salted Farm
          tone: grim
          needs: [faint]
          text: Ordered to give this farm back to its returned owners, the man who was born on it felled the trees, fouled the well and hanged himself in the kitchen. The exiles have moved in. They cook outside.
          do: His daughter lives in a ditch near by, with a knife, and has sworn to kill the exiles. They leave food for her, and beg the party to talk her out of it.
        - name: the Last Mile
          tone: grim
          needs: [middle]
          text: Returning exiles were held at a barrier here through the worst of the year, in sight of their own roofs. The graves are in rows, each with a key for a marker. The villagers who kept the barrier have not taken it down, or looked this way since.
        - name: the Locked Room
          tone: grim
          needs: [faint]
          text: A family that was driven out sixty years ago hid its grandmother behind the chimney, meaning to be back within the week. They have come home and opened the wall. The settlers who were given the house heard knocking for nine days, and thought it a ghost.
        - name: the Returning Birds
          tone: wondrous
          needs: [faint]
          text: A kind of tall white bird left this country with the exiles, and nested on their huts for sixty years. Now they are coming home too, in thousands. Each pair circles once and settles on a roof that it has never seen.
          do: Each pair settles on the old home of the family with whom it nested in exile. Both peoples accept that as proof of a claim, and some settlers have begun to shoot them.
        - name: the Spring That Waited
          tone: wondrous
          needs: [middle]
          text: This spring stopped on the day that the Keyfolk were driven out, and the settlers built in its bed. It rose again when the exiles came home and spoke their language beside it. It runs through six kitchens, parting round the hearths and wetting nothing in them.
          do: Two enemies who drink from one cup understand each other's speech until sunset, and each remembers one day of the other's childhood.
        - name: the Walking Hearths
          tone: wondrous
          needs: [faint]
          text: Each exiled household carried away a coal from its hearth, and has kept the fire alive for sixty years. The pots are set down here for the night, hundreds of them. Every flame leans towards its own house, whatever the wind.
        - name: the Returned Ladder
          tone: wry
          needs: [faint]
          cast: {borrower: person he}
          text: <borrower> has carried a ladder through sixty years of exile, because his father had only borrowed it. He has come home to give it back. The people who now live next door refuse to have it, in case that admits something.
          do: It reaches twenty feet. He will lend it to anyone who promises to ask the neighbours once more.
        - name: the Palace of the Stories
          tone: wry
          needs: [faint]
          text: Thirty cousins have come home from exile to claim the family seat, of which their grandmother so often spoke, with its towers and its lake. They are standing round a goat shed. The goatherd has offered to go quietly.
        - name: the National Dish
          tone: wry
          needs: [middle]
          text: In exile the Keyfolk had to make their famous dumpling with sawdust and lamp oil. Now that they are home, a hearthborn cook has made it for them properly, from the old recipe, as a peace offering. They are picketing her stall.
      situations:
        - name: Under the hearthstone
          needs: [faint]
          cast: {heir: person he, wife: person she}
          seen: A farm's new hired man, <heir>, is on his knees in the kitchen with a crowbar. <wife> has come back early, and stands in the door.
          twists:
            - truth: He is one of the Keyfolk, back from exile, and took the work to get at the silver that his grandmother buried. <wife.first>'s father found it thirty years ago, in a famine, and fed the parish. The hole holds only the father's list of the families whom it saved, all of whom would honour the debt. <heir.first> cannot read it, and has twelve people starving in a wagon.
              says: The Keyfolk all buried their silver before they went. There's a farm <here.way>, by <here.landmark>, that's sitting on a fortune.
              fact: It was spent long ago, on bread. <wife> has the farm.
              outcomes:
                - {when: The list is taken round the parish, now: "Everyone whose name was on the list has brought a sack or a beam. The family of <heir> has a cottage by the yard, and beds for the party."}
                - {when: He is turned off as a thief, now: "<wife> keeps a dog and hires nobody. <heir> watches the farm from the skyline, with young Keyfolk who mean to seize it."}
        - name: One night in the house
          needs: [faint]
          cast: {mother: person she, farmer: person}
          seen: A very old woman lies on a litter in a farmyard, holding a key. Her sons are bareheaded. <farmer> is blocking the door, and crying.
          twists:
            - truth: <mother>, back from exile, asks only to die in the room where she was born, and will be dead <due>. By Keyfolk custom a death under a roof renews the family's title, as <farmer.first> has been warned. The sons will swear not to claim the farm, if a stranger answers for their oath.
              deadline: {days: 3, now: "There is a grave in the farmyard, hard against the step. Three sons camp on it, and <farmer> uses the window.", news: "An old Keyfolk woman was left to die a yard from her own door.", effects: {kill: <mother>}}
              outcomes:
                - {when: The party stands surety, now: "<mother> died indoors. Two sons have kept their word and work for <farmer>. The third has lodged a claim, and the party, who answered for him, must stop him.", effects: {kill: <mother>}}
                - {when: The door is forced, now: "The sons of <mother> hold the house where she died, and no neighbour speaks to them. <farmer> lives in the byre, and names the party to every passer-by.", effects: {kill: <mother>}}
        - name: The old soldier
          needs: [faint]
          cast: {soldier: person he}
          seen: <soldier>, who is past eighty, sits by the exiles' road in the rags of a royal uniform. He tells each wagon that he was one of those who drove them out. None has stopped.
          twists:
            - needs: [truth-1]
              truth: He wants to be tried. Sixty years ago he dug mass graves for the Keyfolk. Then their headman went into the general's tent, and the pits were filled in empty. The headman had sold all his people's land for their lives. The soldier never learnt the price, but can show the pits.
              outcomes:
                - {when: The Keyfolk are brought to hear him, now: "Twelve long hollows have been pegged out here. <soldier> shows them to Keyfolk, who go away asking what their headman had to bargain with.", news: "An old soldier is showing the Keyfolk some long pits by the road."}
                - {when: He is sent to their leader, now: "A uniform hangs on a stick. The Keyfolk's leader, <elder>, heard <soldier> alone, and keeps him close, well fed and away from visitors."}
            - needs: [truth-2]
              truth: He wants to be tried. He counted the Keyfolk out, and saw that hundreds of mothers carried only rolled blankets. They had left their babies with the incoming settlers, who passed them off as their own. He saw that too, and never reported it. He will tell anyone who hears his confession.
              outcomes:
                - {when: The Keyfolk are brought to hear him, now: "<soldier> has a seat at an exiles' fire. Old women come a long way to ask whether he remembers a blue blanket, or a striped one.", news: "Old Keyfolk women are walking days to talk to one of the soldiers who drove them out."}
                - {when: He is told to keep his secret, now: "<soldier> sits on by the road, saying less. He has given the party's name to the settlers' speaker, <reeve>, who was one of those babies and wants it kept quiet."}
            - needs: [truth-3]
              truth: He wants to be tried. He marched the Keyfolk out by a drill book that was already old, for the Crown empties this country every sixty years. Last month his grandson enlisted, and was issued the same book. The old man has guessed that the settlers are next, and still has his copy.
              outcomes:
                - {when: The drill book is shown about, now: "<soldier> teaches young people of both kinds how a country is cleared, and at which three points it can be stopped.", news: "An old soldier is drilling Keyfolk and hearthborn together."}
                - {when: The legate is asked about it, now: "There is a stool by the road, and a new grave. The legate's guards say that <soldier> fell, and ask who else he talked to.", effects: {kill: <soldier>}}
        - name: Two keys
          needs: [faint]
          cast: {rightful: person she, buyer: person he}
          seen: Two families of returned exiles are unloading at one empty cottage. Each has a key, and both keys turn.
          twists:
            - truth: <rightful> has the true key, her grandfather's. <buyer> was orphaned in exile, never knew his village, and spent all that he had on a forgery. He has told his children that this is where they come from, and they believe him. <rightful.first> has seen the file marks on his key, and asks the party whether she must turn them out.
              secret: <buyer.first> knows the way to the forgers' workshop, and the knock that opens it.
              outcomes:
                - {when: The two are passed off as cousins, now: "The cottage has a lean-to, and the two families call each other cousin. <buyer> will go with the party against the forgers."}
                - {when: The forgery is declared, now: "<rightful> has the cottage, and is not much visited. The children of <buyer> beg on the road, and no longer say where they are from."}
        - name: The sluice song
          never: [dry, glacier]
          needs: [faint]
          cast: {ditcher: person, keeper: person she}
          seen: Good fields lie under a foot of sour water. <ditcher> is digging yet another drain. A Keyfolk woman watches from dry ground, with her arms folded.
          twists:
            - truth: The settlers never learnt that there are stone sluices under the turf, and have lost a field every ten years. <keeper>, back from exile, knows where they are. She will not drain the land for those who keep her off it, and they will not sign over half of it until it is dry. Both would trust a stranger to keep the signed deed until then. The seed rots <due>.
              deadline: {days: 12, now: "Reeds are coming up in the fields. <ditcher> and <keeper> fish from opposite banks, and both their families are thin."}
              outcomes:
                - {when: The party holds the stakes for both, now: "The water is off, and has uncovered more land than either knew of. <keeper> and <ditcher> farm it in strips, and feed the party free."}
                - {when: The sluices are found without her, now: "<ditcher> has dry fields and a guard on each sluice. <keeper> knows of one more, which would flood them again, and is waiting for harvest."}
        - name: The night mender
          needs: [faint]
          cast: {mender: person he, widow: person she}
          seen: <widow> sits up behind her shutters with a crossbow. Her roof has a new patch, and her gate has been rehung.
          twists:
            - truth: <mender>, a returned exile who holds the key to this house, cannot bear to see it decay, and comes by night to repair it. He means to make no claim while she lives. She believes that he is getting ready to turn her out, and has asked the neighbours to lie in wait with flails <due>.
              deadline: {days: 4, now: "A ladder lies under a half-mended gutter. <widow> has found a note on the dead man, in his language, and wants it read to her. It says that the house is hers for life.", news: "A Keyfolk man was beaten to death on a widow's roof.", effects: {kill: <mender>}}
              says: There's a widow <here.way>, by <here.landmark>, with Keyfolk on her roof every night, trying to get in.
              fact: One, <mender>, and he is mending it.
              outcomes:
                - {when: The two are introduced, now: "<mender> lodges in the loft and works by daylight. <widow> has willed him the house, and her nephew, who expected it, is hiring toughs to drive him off."}
                - {when: He is warned off, now: "The roof leaks again. <widow> sleeps no better. <mender> camps a mile away, and will mend anything for the party."}
        - name: The sealed chest
          needs: [faint]
          cast: {bearer: person}
          seen: A wagon has broken its axle and spilt an old chest. <bearer>, one of the returning Keyfolk, is gathering up what fell out, and has stopped to stare at it.
          twists:
            - needs: [truth-1]
              truth: The chest belonged to the Keyfolk's old headman, who sold all their land to the king in exchange for their lives. It holds their safe-conduct, marked PRICE RECEIVED IN FULL, and drafts of a confession that he never made. <bearer.first> has half understood, and asks the party what to do with it.
              outcomes:
                - {when: The chest goes on to the headman's daughter, now: "A broken axle lies here. The Keyfolk's leader, <elder>, has burnt her father's papers, and sends word by <bearer> that she is in the party's debt."}
                - {when: The party keeps the pass, now: "<bearer> camps by the wreck, afraid to arrive. Two men sent by the Keyfolk's leader have been here, asking which way the party went."}
            - needs: [truth-2]
              truth: The chest belonged to the Keyfolk's midwife. It holds two thousand half buttons, each with a mother's name. The other halves stayed with babies who were secretly left with the settlers. <bearer.first> was given water yesterday by a farmer who wore half a button, and asks the party to fetch him.
              outcomes:
                - {when: The farmer's button is matched, now: "<bearer> keeps the chest here, and the farmer has proved to be an uncle. Settlers come by night to match their own half buttons.", news: "If your gran left you half a button, there's someone you should see."}
                - {when: The chest is shut and buried, now: "<bearer> has built a hut over the spot, and has counted thirty passing settlers who wear half a button."}
            - needs: [truth-3]
              truth: The chest holds foreign keys, and a deed to a farm in a distant province, made out to <bearer.first>'s family a hundred and twenty years ago. The Crown moved the Keyfolk here, just as it later moved the settlers. <bearer.first> dreads what that does to their claim, and asks the party to say that it is a mistake.
              outcomes:
                - {when: Other families are got to open theirs, now: "A row of opened chests stands by the road, all with foreign keys. <bearer> is asking who lived here before the Keyfolk, and who moved them.", news: "The Keyfolk are breaking open their oldest chests, and won't say what they find."}
                - {when: The party says that it is a mistake, now: "<bearer> has a claim in hand and is loud about ancient right. The foreign keys are in the ditch, where anyone may find them."}
        - name: The eviction
          needs: [middle]
          cast: {gang: group evictor, seller: person she, smallholder: person}
          seen: <gang> are carrying beds out of a house. <smallholder> is on the roof with a hayfork. A Keyfolk woman stands by, holding the key and looking at the ground.
          twists:
            - truth: <seller>, a returned exile, sold her claim to the house to buy medicine for her son. The eviction is lawful only while she stands there. She gets nothing, and the house will be stripped for its timber. If she walks away it is plain robbery, and the neighbours will come over the wall. The gang is holding her son's next bottle.
              outcomes:
                - {when: She is helped to walk away, now: "<smallholder> has the beds back in, and a sick Keyfolk boy in one of them. <seller> can name everyone who buys keys hereabouts."}
                - {when: The eviction goes ahead, now: "Four walls stand without roof or floor. <smallholder> and <seller> shelter in opposite corners, and have begun to talk about the same enemy."}
        - name: The wedding at the boundary
          needs: [middle]
          cast: {bride: person she, groom: person he, lover: person}
          seen: Tables are laid along both sides of a field wall. A Keyfolk bride and a hearthborn groom sit on top of it, not touching.
          twists:
            - truth: The marriage would settle two families' claim to one mill, and twenty other disputed farms would follow the example. The vows are <due>. <bride> is promised to <lover>, who walked beside her all the way from exile, and asks the party to get her away. <groom> has guessed, and has left a horse saddled.
              deadline: {days: 2, now: "<bride> and <groom> work the mill with great courtesy, and the parish is at peace. <lover> has joined the young Keyfolk who seize houses by night."}
              outcomes:
                - {when: The bride gets away, now: "The tables have been stood on edge as barricades, and the mill is stopped. <groom> takes the blame, and would gladly leave with the party."}
                - {when: Another bond is found for the families, now: "<groom> and <bride> have been sworn brother and sister, and share the mill. <lover> drives its cart, and carries the party anywhere.", news: "Two families have settled a mill by adopting each other."}
        - name: The boy in the well
          needs: [middle]
          cast: {boy: person he kin, father: person he kin, digger: person she}
          seen: Farmers with torches are gathering above a camp of exiles' wagons. <father> is holding up a child's shoe.
          twists:
            - truth: His son <boy> is missing, and he will burn the camp <due> unless the child is given up. The exiles have not taken him. He has fallen into a forgotten cistern, with a broken leg and a Keyfolk playmate. Only <digger>, an old exile, remembers that it is there, and the farmers have gagged her as a hostage.
              deadline: {days: 2, now: "The wagons are ash. Both children were found alive next day. <father> sits in the ruins, and asks anyone armed to do justice on him.", news: "They burnt a Keyfolk camp for a stolen child, and he'd only fallen down a hole.", effects: {kill: <digger>}}
              says: The Keyfolk have stolen a child, <here.way>, by <here.landmark>. They want one for every house.
              fact: False. <boy> has fallen into an old cistern.
              outcomes:
                - {when: The children are found in time, now: "The cistern is cleared, and waters both farms and wagons. <father> brings <digger> firewood daily, and cannot look her in the face."}
                - {when: The camp is got away first, now: "Wheel ruts lead off from cold fires. One Keyfolk mother stayed to search, and found both children. She lodges with <father>, whom his neighbours shun."}
        - name: The locksmith's round
          needs: [middle]
          cast: {locksmith: person}
          seen: <locksmith>, a locksmith, is hurrying along with a handcart of tools, and keeps looking back.
          twists:
            - needs: [truth-1]
              truth: <locksmith.first> was hired to oil the Keyfolk's deed boxes at <source>, and picked six. Every deed was cancelled, for their headman had sold the land to the king. His daughter, <elder>, offered her savings for silence. The locksmith refused, now fears her, and will trade a plan of the vaults for an escort.
              outcomes:
                - {when: The locksmith is seen safe away, now: "A handcart stands here with a plan of <source> chalked under it. <locksmith> will come back to testify, if sent for."}
                - {when: The locksmith is made to tell both camps, now: "<locksmith> hides in a hut here with broken fingers. The Keyfolk call it a bought lie, and the hearthborn have stopped offering terms."}
            - needs: [truth-2]
              truth: <locksmith.first>, who is sixty and was reared by settlers, was hired to oil the Keyfolk's deed boxes at <source>, and picked six. They held notes from exiled mothers to the babies that they secretly left behind. One describes the locksmith's own birthmark. <locksmith.first> will trade a plan of the vaults for finding that mother.
              outcomes:
                - {when: The writer is found, now: "<locksmith> keeps a stall here with a very old Keyfolk woman, who is secretly the locksmith's mother. They lend picks, and a plan of <source>."}
                - {when: The locksmith is advised to forget it, now: "<locksmith> changes locks for the hearthborn, with the birthmark covered, and is the bitterest of them all against the Keyfolk."}
            - needs: [truth-3]
              truth: <locksmith.first> was ordered by the legate, <legate>, to fit new deed boxes at <source>. They are labelled with the settlers' names, for the Crown means to deport them next. Two guards are an hour behind, sent to silence the locksmith, who will give a plan of the vaults for stopping them.
              outcomes:
                - {when: The guards are stopped, now: "<locksmith> lies up here with a plan of <source> and one of the new labels, which is dated next year."}
                - {when: The locksmith is given up, now: "An overturned handcart rusts here. The legate's guards salute the party, and <legate> has work for discreet people.", effects: {kill: <locksmith>}}
        - name: The other way home
          needs: [middle]
          cast: {youth: person she kin, grandfather: person he kin}
          seen: A dozen young Keyfolk are loading a wagon by stealth. It is pointing towards the border.
          twists:
            - truth: They were born in exile, and miss it. <youth> carries the key of a hut there, where strangers now live. She means to go back regardless. But she is the only heir of her grandfather, <grandfather.first>, and his claim to the family farm fails without an heir. She asks the party to tell him, or to find him another heir.
              outcomes:
                - {when: The young people leave, now: "<grandfather> lives alone by the wheel ruts. He would adopt anyone who will learn the names of his fields, even the settler's boy who works them."}
                - {when: She is persuaded to stay, now: "<youth> has won a farm that she hates. She knows every track over the border, and will guide the party for the sake of the trip."}
        - name: The interpreter
          needs: [strong]
          cast: {tongue: person}
          seen: Headmen of the Keyfolk and the hearthborn are shouting across a table. <tongue> stands between them, translating in a gentle voice.
          twists:
            - truth: <tongue.first> has mistranslated on purpose for three months, to stop a war, and so has made a treaty between six villages. Each side believes that the other has given up the water meadow. It is to be read out in both languages <due>, by somebody else. There will be killing then. The interpreter begs the party to get one side to yield the meadow first.
              deadline: {days: 8, now: "The table is in two pieces. Six villages are fighting over a meadow, and nobody is left who can call for a parley.", news: "The treaty of the six villages has failed, and they have killed the interpreter.", effects: {kill: <tongue>}}
              outcomes:
                - {when: The meadow is settled in time, now: "Six villages keep the treaty. <tongue> can get the party through the door of <source>."}
                - {when: The headmen are told the truth, now: "The talks have begun again, with an interpreter from each side, and go slowly. <tongue> has been flogged and dismissed, and would travel with the party."}
        - name: The cut cord
          needs: [strong]
          cast: {warden: person he, partner: person she}
          seen: A sentry of the truce sits behind a rock with a cut cord on his wrist. The woman who should be on the other end lies under his cloak.
          twists:
            - truth: The truce sentries serve in tied pairs, a settler with a returned exile. <warden> is the settler, and <partner> was the exile. She died of a fall, after half a year tied to him, and he loved her. If he comes back alone, he will be hanged for murder. They are due at their post <due>. He asks the party to swear to the fall, or to have someone wear her hood.
              secret: Her tunic holds the wardens' watchwords for the month.
              deadline: {days: 2, now: "<warden> has been hanged beside a woman's grave. The sentries go with their knives drawn, watching their own partners.", news: "A hearthborn warden murdered the woman he was tied to.", effects: {kill: <warden>}}
              outcomes:
                - {when: The party proves the fall, now: "<warden> tends a grave here, with her brother on the other end of his cord. Together they will look away from the door of <source> once."}
                - {when: One of the party takes her place, now: "There is an unmarked grave behind the rock. <warden> can walk one hooded friend into <source> on any night, and her mother keeps asking to see her."}
        - name: The go-between's errand
          needs: [strong]
          cast: {maid: person she}
          seen: <maid>, who keeps house for the leaders of both peoples, is sitting on a basket of their washing, white with fear.
          twists:
            - needs: [truth-1]
              truth: The Keyfolk's leader, <elder>, has given her a flask of oil and a way into <source>, and told her which shelf to burn. It holds the proof that the old woman's father sold the Keyfolk's land. <maid.first> is to do it <due>, does not know why, and asks the party to go and read what is there first.
              deadline: {days: 10, now: "<maid> hides here with burnt hands. The wardens put the fire out, and each people blames the other.", news: "Someone has tried to burn the House of Locks."}
              outcomes:
                - {when: The party goes in her place, now: "<maid> washes here daily, and shows the party a vent that leads into <source>. <elder> believes that the thing is done, and looks ten years younger."}
                - {when: The flask is shown to the hearthborn speaker, now: "<maid> has been dismissed, and takes in washing. <reeve> has put the flask on the mantelpiece and said nothing, and waits for <elder> to speak."}
            - needs: [truth-2]
              truth: She has guessed that <elder>, who leads the Keyfolk, and <reeve>, who leads the settlers, are sister and brother. Exiled mothers left half a button with each baby that they gave to the settlers, and she has found one in his shirt. He has begged her to lose it. The old woman keeps the other half.
              outcomes:
                - {when: The halves are put together, now: "<maid> says that the two old people sit up all night talking, and quarrel in public as before. They want the party's advice, and the cradle roll from <source>."}
                - {when: The button is lost, now: "<maid> washes here daily, and will carry any message to <reeve>. He owes the party a favour, and his sister still does not know him."}
            - needs: [truth-3]
              truth: The Crown's legate, <legate>, pays her to stir up quarrels between the two leaders, <elder> and <reeve>, since bloodshed would be the excuse to deport the settlers. Today she was given a Keyfolk knife to leave in the old man's bed, and a pass exempting her from "the removal". She asks the party what that means.
              outcomes:
                - {when: The knife and pass are shown to both leaders, now: "<maid> takes the legate's money still, and reports to both her employers. They want proof from <source> before they dare tell their people."}
                - {when: She is helped to run away, now: "A basket of washing moulders here. The two leaders have a new servant, recommended by <legate>, and no longer eat together."}
        - name: The ones who stayed
          tone: grim
          needs: [middle]
          cast: {hider: person she, nephew: person he}
          seen: <nephew>, a returned exile, is calling down a hole in the old language that it is safe to come out. His arm is bandaged.
          twists:
            - truth: Five families hid in a quarry when the Keyfolk were driven out. <hider> has kept their children below for sixty years by telling them that everyone above is dead, and has smothered those who tried to look. She cannot bear to have done it for nothing. She has sawn the roof props half through, and will bring them down if anyone enters.
              outcomes:
                - {when: The hiders are brought up, now: "Twenty stooped people live under an awning, with rags over their eyes. They know tunnels all over the district. <hider> stayed below, and pulled the prop.", effects: {kill: <hider>}}
                - {when: They are told that it is not safe yet, now: "<nephew> lowers bread down a hole each night, and keeps up the lie that soldiers are still about. Sometimes a child's hand takes it."}
        - name: The house that knows both
          tone: wondrous
          needs: [faint]
          cast: {exile: person she, native: person he}
          seen: A farmhouse has one door. When <exile> opens it with her old key, there is a different room behind it from the one where <native> is eating.
          twists:
            - truth: She went over the house in her mind every night of her exile, and her key now opens on the house that she remembers. It is always the morning before she was driven out, with the bread warm and her mother just gone to the well. Her grandchildren have gone in, and are forgetting to come out. <native.first> hears them through his walls, growing fainter.
              outcomes:
                - {when: The children are fetched out, now: "<exile> and her grandchildren lodge with <native>, in the real house. She lends the key. Once for each person, an hour in the remembered house cures any grief or fear."}
                - {when: The family is left to go in, now: "<native> has the house to himself, and the exile's family has not been seen again. The rooms always smell of new bread."}
        - name: The worst farm
          tone: wry
          needs: [faint]
          cast: {exile: person, native: person}
          seen: Two people are fighting in front of a dreadful farm. Each is trying to force the key into the other's pocket.
          twists:
            - truth: <native> has waited a lifetime for the rightful owner to come and take the place away. <exile> has seen it, and is prepared to let bygones be bygones. Whoever loses gets a share of the relief fund. Each offers the party <coins 20> to find for the other.
              outcomes:
                - {when: The party finds for one of them, now: "The winner sits on the step among the thistles, planning an appeal. The loser has opened a tavern opposite, and stands the party drinks."}
                - {when: The party takes the farm itself, now: "The party owns twelve acres of stones and a sixty-year arrears of tax. <exile> and <native> are firm friends, and often walk out to look at it."}
      settlement-looks:
        - {id: wagons, text: "A wagon stands before every door in <town>, and in it lives the returned exile who has the key to that door. The householders come and go by their back windows."}
        - {id: names, text: "Everything in <town> has two names, the one that the exiles took away with them and the one that it has had since. There are two markets, on different days, and a stranger is known by which name they ask for."}
        - {id: floors, text: "The returned Keyfolk have been given the upper floors of <town>, and those who were born here keep the lower. Plank bridges join the bedroom windows. Each people has a street of its own, one above the other."}
        - {id: double, text: "Outside <town> the returned exiles have pegged out a copy of it in rope and canvas, street for street. Each family lives on the plot that matches its old house, and waits."}
        - {id: lintels, text: "The people of <town> have plastered over the names on their lintels, which belong to the exiles who have now come home. The plaster is new, and the letters show through in wet weather. Old people stand about in the street, looking up."}
      streets-by-day:
        - id: pear-tree
          text: Two old women have hold of one basket of pears. One planted the tree before she was exiled, and the other has pruned it for sixty years. They ask the strangers to judge, and both peoples are listening.
        - id: key
          text: A boy back from exile tries the key from his neck in every door of <street>. His grandmother died on the road without saying which. It fits the one behind the party, and someone is at home.
        - id: interpreter
          text: A returned exile and a settler have drawn knives over a goat. One thought it lent and the other sold, and they share no language. Sorting it out takes <check int>, and earns +1 to reactions with both peoples.

      streets-by-night:
        - id: hearthstone
          text: An old exile is prising up a doorstep by a shaded lamp. His father buried <coins 60> under it. The householder, at the window, has a crossbow and is weeping.
        - id: lovers
          text: A Keyfolk girl and a hearthborn boy need two witnesses to marry tonight, and nobody else will do it. Their brothers, four ruffians, are hunting for them.

      products:
        - name: old keys
          text: Keys bought from hungry exiles hang in a shop in <town>, at <price 5>. One in six opens a house here, and with it comes a claim.
        - name: exile's bread
          text: The Keyfolk of <town> bake a flat loaf for the road that keeps for a year, <price 4> for a week's worth. Sharing one makes you their guest.

      troubles:
        - id: court
          cast: {claimant: person she}
          text: <claimant> has come home from exile with a perfect deed to the house of <town.ruler>, who has been judging everyone else's case honestly. The ruler keeps putting this one off. Both peoples say that they will obey no other verdict until it is heard, and want the party to hear it.
          outcomes:
            - {when: The house goes to the claimant, now: "<claimant> has the best house in <town>, and the hearthborn have chosen a harder ruler. The old one lives in a wagon, and is consulted by everybody.", effects: {depose: <town>}}
            - {when: The ruler keeps the house, now: "The court of <town> sits daily, and no Keyfolk attend it. They take their cases to <claimant>, whose verdicts are carried out at night."}
        - id: granary
          cast: {keeper: person}
          text: <town> has twice the mouths since the Keyfolk came home. <keeper>, of the granary, has been feeding the wagons in secret, and has hidden the loss with sand. The bins will be measured <due>, and the keeper hanged. The oldest exile knows of a sealed grain store under the market, and will tell only a stranger.
          deadline: {days: 12, now: "<keeper> has been hanged from the granary hoist. The Keyfolk of <town> eat roots, and leave some on the grave.", news: "The granary was full of sand. It had all gone to the wagons.", effects: {kill: <keeper>, dear: <town>}}
          outcomes:
            - {when: The bins are filled in time, now: "Both peoples in <town> are on short rations, and alive. <keeper> fills the party's packs without writing it down."}
            - {when: The keeper is got away, now: "The hearthborn of <town> believe that the grain was stolen, and search the wagons weekly. <keeper> hides in a different one each night.", effects: {dear: <town>}}
        - id: watch
          cast: {beasts: lair, scout: person she}
          text: Nobody in <town> will leave home to stand watch, for fear that a returned exile will move in, and <beasts> have begun to raid the place. <scout> of the Keyfolk offers thirty spears, if they may sleep inside the walls. She means it honestly, and cannot answer for all thirty.
          outcomes:
            - {when: The Keyfolk are let in to guard, now: "<scout> commands the watch of <town>. Three of her people seized houses on the first night, and she put them out herself. Her own side calls her a traitor."}
            - {when: The party deals with the raiders, now: "<town> is safe, and has no need of the Keyfolk. The party is feasted indoors, and <scout> watches from the wagons.", effects: {clear: <beasts>}}
        - id: fever
          cast: {healer: person he}
          text: The returned exiles have brought a fever that is nothing to them, and it is killing the children of <town>. <healer> has the remedy. His elders forbid him to give it except in exchange for houses, and two parents have signed. He would not resist if he were robbed.
          outcomes:
            - {when: The remedy is given freely, now: "The children of <town> are mending. <healer> has been cast out by the Keyfolk, and lodges at <town.inn>, where he treats the party for nothing."}
            - {when: The bargain is enforced, now: "Twenty houses in <town> have changed hands, and the children lived. Their parents camp where the wagons were, and have kept copies of the keys.", news: "The Keyfolk bought a street with a bottle of physic."}
        - id: bell
          cast: {ringer: person}
          text: The Keyfolk carried the clapper of the bell of <town> into exile, and the settlers have rung the bell with a mallet ever since. The clapper was to be rehung as a sign of peace, and has been stolen. <ringer>, who swings the mallet and has no other trade, stole it for fear of starving. Each people accuses the other.
          outcomes:
            - {when: The clapper is quietly found, now: "The bell of <town> can be heard for six miles, and old Keyfolk stop in the street. <ringer> has been taught the rope, and lends the party the tower."}
            - {when: The thief is named, now: "The bell is rehung, and only Keyfolk answer it. <ringer> has been beaten, and is stirring up the settlers of <town> against them."}
      residents:
        - {id: smith, tone: wry, job: locksmith, text: "<them> changes locks for the hearthborn by day, and by night files the returned exiles' keys to fit, believing that it comes out even. <them.first> wants a way out of town before the customers compare notes."}
        - {id: lodger, job: pot-washer, text: "<them> came home from exile with the deed to <town.inn>, and has taken work there without mentioning it. <them.first> has grown fond of the landlord, and wants someone to look after the deed."}
        - {id: midwife, job: midwife, text: "<them> has delivered every hearthborn child here for thirty years, and now attends the exiles' wagons too. Five babies are coming who belong to both peoples. <them.first> needs somewhere safe for the mothers."}
        - {id: carter, tone: wry, job: carter, text: "<them> drove a family home from exile for hire, and is neither one thing nor the other. They have no money until they get their house. <them.first> will carry the party anywhere if they hurry the case."}
      rumours:
        - {id: year, text: "Keep a fire lit for a year and a day, and no Keyfolk deed can touch you. We take it in shifts.", fact: "False. There is no such law, and they are burning their furniture."}
        - {id: boxes, text: "Every house in the country has a box in <source>, <source.way>, and the door key opens it. The Keyfolk put in what they couldn't carry.", fact: "True. Little of it is money."}
        - {id: more, text: "These are only the first of the Keyfolk. There's ten times as many behind, with swords.", fact: "False. Those still on the road are the sick and the slow."}
        - {id: pits, needs: [truth-1], text: "The old king never spared another people that crossed him. The Keyfolk must have had a great friend at court.", fact: "They had none. Their headman paid with the land, and the bill is in <source>."}
        - {id: delay, needs: [truth-1], text: "You'd think <elder> would want the rolls read, with all those deeds. It's kindness to us, I suppose.", fact: "Wrong. She knows that her father sold the land, and that the rolls prove it."}
        - {id: graves, needs: [truth-2], text: "Two thousand Keyfolk babies died on that march, they say. I've weeded those cairns all my life, and there's not one small one.", fact: "True. The infants were left with the settlers, and listed in <source>."}
        - {id: faces, needs: [truth-2], text: "One of those Keyfolk crones took hold of my dad's ears in the market, and howled. It's how they put the curse on.", fact: "No curse. She is his mother, and has sworn never to say so."}
        - {id: wagons, needs: [truth-3], text: "The Crown's ordered two thousand wagons. That'll be to take the Keyfolk back where they came from.", fact: "Wrong. They are to deport the hearthborn, as the Crown's calendar in <source> shows."}
        - {id: lintel, needs: [truth-3], text: "I chipped the Keyfolk name off our lintel, and there was another under it, in letters that neither of us could read.", fact: "True. The Crown has emptied this country more than once."}
      weather:
        - {id: smoke, text: "Still air. The smoke of the exiles' camp fires and the smoke of the chimneys make one flat roof."}
        - {id: rain, text: "Hard rain. Some barn doors have been left ajar for the people in the wagons, and nothing said."}
        - {id: wind, text: "A soft wind from the <source.direction>. Old Keyfolk have a name for it, and stand with their eyes shut."}
        - {id: dust, text: "Clear, with a smear along the border where more wagons are coming."}
      monsters:
        - name: evictor
          plural: evictors
          kind: folk
          tags: [talks, raider]
          hd: 1
          ac: 7 [12]
          morale: 7
          number: 1d4+1
          lair: 2d4+2
          where: [land, underground]
          look: A hired tough in a leather apron, with a crowbar and a hoop of other people's keys.
          special: Two together open any ordinary door in a round. Instead of wounding, one may throw a foe who fails to <save str> out of the room. They test morale if neighbours gather.
          want: The family out of the house, and the lead off its roof.
          doing: [Trying keys from a hoop, Carrying a door, Chalking a cross on something]
          clues: [A cradle set down in the open, A lock with a ring of splinters round it]
          fresh-clues: [A heavy jingling, Three knocks and no pause for an answer]
          sounds: [furniture being dragged, keys poured from a sack]
          alarm: Lock every door behind the intruders, and smoke them out with wet straw.
        - name: truce warden
          plural: truce wardens
          kind: folk
          tags: [talks]
          hd: 2
          ac: 6 [13]
          morale: 9
          number: "2"
          lair: 2d4
          where: [land, underground]
          look: A sentry with a staff, and six feet of cord on one wrist. One of each pair is Keyfolk and one hearthborn.
          special: A pair trips whoever is between them, who must <save dex> or fall. If the cord is cut, each stops to watch the other. One met alone has lost a partner, and needs a witness.
          want: That the other side shall not get at the rolls first.
          doing: [Picking a knot out of the cord, Watching the road in silence, Dividing a ration exactly]
          clues: [Two lines of footprints that never part, A strand of red and white cord]
          fresh-clues: [One challenge given in two languages, Four feet keeping step]
          sounds: [a slow argument in two accents, staves grounded together]
          alarm: Stretch cords across the passages, and call on the intruders to say which side sent them.
        - name: gate dog
          plural: gate dogs
          kind: beast
          tags: [nocturnal]
          hd: 1
          ac: 7 [12]
          morale: 8
          number: 1d4+1
          lair: 2d4+2
          where: [land]
          look: A big, rough, yellow dog, descended from those that the Keyfolk left tied at their gates.
          special: Two on one victim drag it down unless it can <save str>. The breed still drops flat at the Keyfolk's word for "home", for as long as the speaker stands still.
          want: Something to guard. It will not let that thing leave.
          doing: [Watching the road from the border, Herding a stolen goat, Lying across a gap in a wall]
          clues: [A hollow worn beside an old gatepost, Yellow hair on a rusted chain]
          fresh-clues: [One deep bark and then several, Something circling to get behind]
          den:
            name: the Kept Farm
            seen: One farm was never resettled. Its roof has fallen, but the yard is trodden bare, and yellow dogs lie at the gate.
            truth: <them> descend from the dogs that were left to guard it when the family was exiled. Its returned owner walked in last month and was greeted with joy, and has not been allowed out since. He is starving on what they bring him. The Keyfolk's word for "home" makes them lie down, but he was never taught it. The family's plate, worth <coins 120>, is still on the dresser.
            signs:
              - A settler's old boundary stake has been chewed off at the ground.
              - A hat lies on the path, with THE DOGS WILL NOT LET ME GO written on the band in charcoal.
              - Paw prints go out to the exiles' road and back, worn inches deep.
            says: There's a good farm <here.way> that neither side has claimed. You can just walk in.
        - name: cellarling
          plural: cellarlings
          kind: folk
          tags: [talks, thief, nocturnal]
          hd: 1
          ac: 8 [11]
          morale: 6
          number: 1d3
          lair: 2d4
          where: [land]
          look: A stooped, blinking grandchild of Keyfolk who hid from the driving-out, dressed in things missed from washing lines.
          special: Comes up through floors, and surprises anyone indoors on 4 in 6. Has <term disadvantage> in daylight. Surrenders to anyone who shows an old house key and speaks gently.
          want: To know whether the soldiers have gone.
          doing: [Brushing out footprints, Milking somebody else's goat, Listening with one ear to the ground]
          clues: [A loaf with its underside eaten away, A flagstone with no dirt round it]
          fresh-clues: [A whisper in very old-fashioned speech, A smell of earth and tallow]
          den:
            name: the Under-Village
            seen: Old cellar holes dot the ground where a village was. None has any weeds in it, and one is breathing out warm air.
            truth: <them> descend from Keyfolk who hid from the exile in these cellars. They have taken the returning wagons for the army coming back. They have captured a Keyfolk girl, and believe that they are saving her. They will free her, and show their tunnels, once convinced that the soldiers are gone.
            signs:
              - A saucer of milk stands by a hole, where settlers have always left one for the little people.
              - A stolen shirt has been paid for with a coin of the old king's.
              - HIDE has been scratched on a stone in the Keyfolk's letters, quite lately.
            says: We've always had the little people, <here.way>. They never took a child until the Keyfolk came.
      encounters:
        - {id: late, who: pilgrim, number: 1d6+1, doing: "Carrying a grandmother home from exile in a chair, and asking for a village by a name that nobody knows", clues: ["Four dents where a chair was set down", "An old voice naming each thing that it sees"]}
        - {id: out, who: drover, number: 1d4+1, doing: "Driving their beasts with nowhere to go, having given up the farm to its returned owners that morning", clues: ["A cradle fallen from a cart", "A child asking when they are going back"]}
        - {id: keys, tone: wry, who: pedlar, number: "1", doing: "Selling new locks to the hearthborn from one pannier, and old keys to the Keyfolk from the other", clues: ["Brass filings on a flat stone", "A mule that clinks"]}
        - {id: ram, who: evictor, number: 1d4+1, doing: "Carrying a ram to a farm whose key they bought from a starving exile, and asking the way", clues: ["A deed with a thumbprint, dropped in a rut", "Men walking in step under a weight"]}
        - {id: pair, who: truce warden, number: "2", doing: "Looking for a stranger to settle a boundary between exile and settler before dark", clues: ["A boundary stone with drag marks both ways", "Two voices calling for anyone not from here"]}
        - {id: neither, who: bandit, number: 1d4+1, doing: "Robbing for a roof, half of them exiles who lost their claims and half settlers who lost their houses", clues: ["A camp with two kinds of bread crust", "A threat shouted in two languages"]}
      factions:
        - name: the Grandchildren
          id: grandchildren
          members: bandit
          member: house-taker
          special: Knows the old plan of any house by heart, and fights in one in the dark without penalty.
          cast: {town: settlement}
          seen: Young Keyfolk, born in the huts of exile and raised on the names of rooms that they had never seen. They carry short ladders. They take a house by night, and put its people and furniture out in the yard.
          leader: <leader> buried a father, a mother and two sisters on the way home, and promised each of them to win back the family's house.
          want: Every old exile under the right roof, while there are any left alive.
          quarrel: <rival> tell them to wait. The Grandchildren bury six of their old people a week, and cannot wait.
          offer: A room in any house that they hold, for getting one family to go out for the evening.
          seat:
            name: the Ladder Camp
            seen: Wagons stand in a ring round a house front made of poles. Young people are going in at its windows, against a count.
          steps:
            - {deed: "They take six farms by <town> in one night, and carry their grandparents in.", sign: "Six families near <town.name> were carried out of their houses in the night."}
            - {deed: "They stop the carts to <town>, and take one sack in three as sixty years' rent.", sign: "Young Keyfolk are taking rent on the road, and little is reaching <town.name>.", effects: {dear: <town>}}
            - {deed: "A householder dies resisting them. They can no longer go back to the wagons, and live wild round <near>.", sign: "A man has been killed on his own stairs near <near.name>. The young Keyfolk who did it have taken to the country.", effects: {roam: <near>}}
            - {deed: "They put out <town.ruler>, and install the oldest exile who was born there.", sign: "The ruler of <town.name> has been set down outside the gate, with all the furniture.", effects: {depose: <town>}}
            - {deed: "They take all of <town>, and allow each hearthborn family the hour and the handcart that their own were allowed.", sign: "The Keyfolk hold <town.name>. Its people are camped outside, with their keys round their necks.", effects: {take: <town>}}
            - {deed: "They march the hearthborn of <near> to the border. Their own grandparents refuse to enter the houses.", sign: "<near.name> stands empty. The old Keyfolk said that they had seen this before, and stayed in the wagons.", effects: {empty: <near>}}
          agents:
            - A Keyfolk girl in service here leaves shutters unlatched for <us>, but never her own mistress's.
            - The ladder-maker sells to <us>, in return for being left until last.
          signs:
            - A household's furniture stands in a field, arranged just as it was indoors.
            - The plan of a house is scratched in the dirt, with crosses for the beds.
            - A new grave has a key on it, and the words TWO MILES SHORT.
          doing: [Reciting the rooms of a house, Binding a ladder's feet in rags, Carrying an old man on a door]
          clues: [Two square dents under a wall, A broken rung]
          fresh-clues: [A counting rhyme in a whisper, Wood knocking softly on wood]
          says: The young Keyfolk are training to break into houses, <here.way>, by <here.landmark>. They mean to cut all our throats.
          fact: Half true. They seize houses, but try not to kill. It is the seat of <us>.
        - name: the Sixty Harvests
          id: harvests
          members: soldier
          member: farmer
          cast: {town: settlement}
          seen: Hearthborn farmers, sworn to come with flails when any neighbour beats a pan. Each carries a bag of earth from a parent's grave. Most of them fed the first wagons.
          leader: <leader> gave up one house to its Keyfolk owner with a good grace, moved to a brother's, and was then turned out of that one too.
          want: That nobody shall be put out of the house where they were born.
          quarrel: <rival> talk as though the country had stood empty for sixty years. The Harvests have drained and ploughed it all that time.
          offer: Board at any farm, and fifty flails at need, for finding out which house is to be taken next.
          hall: <us> meet in a barn here. Sixty sheaves hang from the beams, one from each year, and the first is very small.
          steps:
            - {deed: "They change every lock in <home>, and hang a pan by each door.", sign: "The old locks of <home.name> have been left in a heap beside the exiles' wagons."}
            - {deed: "They agree to sell no food in <town> to anyone who will not give up a key, or to strangers who might pass it on.", sign: "The market of <town.name> is nearly bare, and an exile must give up a house key for a loaf.", effects: {dear: <town>}}
            - {deed: "They break the road by <town>, to stop the last wagons.", sign: "The road from <town.name> has been trenched across. There are sick people on the far side.", effects: {close: <town>}}
            - {deed: "They patrol round <home>, and move on anyone who cannot name a grave there.", sign: "Farmers with flails are stopping people outside <home.name>, and asking where they were born.", effects: {roam: <home>}}
            - {deed: "They seize <town>, and burn every deed in it, so that none can ever be honoured.", sign: "The hearthborn have risen in <town.name>. Keyfolk are being searched for paper.", effects: {take: <town>}}
            - {deed: "Sooner than see <town> go to the Keyfolk for good, they take out the children and the seed and set fire to it.", sign: "The hearthborn of <town.name> have burnt it, each lighting a neighbour's house because none could light their own.", effects: {burn: <town>}}
          agents:
            - The baker reports to <us> on the wagons, and gives the wagons yesterday's bread.
            - An old man here keeps the muster of <us>. His son has married a Keyfolk woman, and he has left her off the list of those to be driven out.
          signs:
            - A pan and a ladle hang from a post, out in the fields.
            - BORN HERE is painted on a wall, above the prints of a whole family's hands.
            - An old boundary stone has been dug up and laid on its face.
          doing: [Ploughing with a sentry at each headland, Drilling with flails, Dragging an exile's wagon off a field]
          clues: [A pinch of earth on a stone, A filled-in camp fire]
          fresh-clues: [A pan beaten far off and answered, Heavy boots along a wall]
      sides:
        - {id: seat, text: "An old Keyfolk woman has the key to their seat, and sits outside it every day. <leader> fears that her grandsons will come to take it by force."}
        - {id: split, text: "Half of them are hearthborn, and their best recruits are Keyfolk. <leader> has forbidden the subject, and they now eat at two tables."}
        - {id: buy, text: "They are buying keys from starving exiles, and lend <grandchildren> money for ladders. They mean to own the country, whoever lives in it."}
        - {id: secret, text: "They stand with <harvests>. <leader> was born in exile, came back alone years ago, and dreads being recognised by an aunt."}
      contests:
        - name: The key of the mill
          cast: {finder: person she, heir: person he, miller: person, warden: person she}
          summary: <finder> has the key and deed of the district's one great mill. <heir> of the Keyfolk needs them to claim it, and <miller>, who was born in it, to be safe. While it has no owner, it feeds the orphans kept by <warden>.
          ends:
            - at: wild
              name: The nurse's wagon
              seen: One wagon stands by itself, far from the other exiles. The woman on its step wears a key as long as her forearm.
              text: <finder> nursed the old mill owner on the road home. He gave her his key and deed, and said "To whoever will keep it turning". The heir at <two> and the tenant of <three> have both pleaded with her, and she believes both. She will hand it to anyone who has seen all sides and can give her a reason.
              says: There's a Keyfolk woman <here.way>, by <here.landmark>, who smothered a miller for his key.
              fact: False. <finder> was given it, and wishes that she had not been.
            - at: settlement
              text: <heir> is grandson to the man who built the great mill, and carries sacks here for a living. Its key is at <one.landmark>. With it he could house all his kin. He has never seen a millstone dressed.
            - at: wild
              name: The great mill
              seen: A tall stone mill is working with its lower windows boarded. One side is much newer than the other.
              text: <miller> was born on the meal floor, and rebuilt the place after a fire, at the cost of three fingers. <miller.first> wants its old key, from <one>, melted so that no exile can claim it. As owner, the miller would stop the flour that now goes free to orphans.
            - at: wild
              name: The orphans' kiln
              seen: Children in two kinds of clothes are unloading flour beside an old lime kiln.
              text: <warden> keeps fifty orphans of both peoples. Until <three> has an owner, the truce gives its tolls to her. She asks the party to leave the key at <one> for one more year, or to lose it.
          outcomes:
            - {when: The key goes to the heir, now: "<heir> has <three>, full of cousins, and grinds badly. <miller> has joined the settlers' militia, and <warden> sends the children out to beg.", news: "The great mill has gone back to the Keyfolk."}
            - {when: The key goes to the miller, now: "<miller> owns <three>, and grinds free for the party. <heir> is gathering men to seize it. <warden> has flour for half her children."}
            - {when: The key goes to the orphans, now: "<warden> holds <three> for the children, with <miller> as master and <heir> as apprentice. Both feel robbed, but the mill turns.", news: "The great mill belongs to fifty children now."}
      valuables:
        - {id: spoons, text: roll of silver spoons, short: roll, worth: 2d6*10, origin: buried by an exile who expected to be back by spring}
        - {id: key, text: gilded door key, short: key, worth: 2d4*10, origin: worn by three brides in exile in place of a ring}
        - {id: house, text: ivory model of a farmhouse, short: model, worth: 4d6*10, origin: carved from memory by a Keyfolk exile, bulky: true}
      magic-items:
        - name: the Worn Key
          text: Sixty years of handling have rubbed it smooth. Once a day it opens any door behind which the bearer has slept, and on its cord it always leans a little towards the bearer's birthplace.
          power: 2
        - name: the Carried Coal
          text: An ember in a clay pot, alight since the exile. Once a week a fire may be kindled from it, and nobody who sits at that fire can be dragged, driven or frightened away until dawn. It must be fed daily, and cannot be relit.
          power: 3
      edges:
        - {id: exile, where: [land], text: "The road from the Keyfolk's exile, two months long. The slowest wagons are still on it, and the gate at its far end has been shut behind them."}
      builders:
        - name: The house of the sale
          needs: [source, truth-1]
          names: [the Deed Vaults]
          text: <founder> of <age> cut these vaults. The Keyfolk kept their titles here, and their headman spent his last night in them with a pot of red ink.
          traces:
            - A title lies here, ruled through in red. The line wavers.
            - Old candle drips cross the floor, close together, as if from a child's height.
            - Someone has practised a signature on the wall, until it was steady.
          clue: In red ink, LIFT THE LAMP CHAIN BEFORE THE CASKET. FORGIVE ME.
          prize: the gold casket that holds the king's bill of sale
          goal:
            name: The signing room
            draw: [1 table centre, 1 chest far-wall]
            seen: A table has a great chair on one side and a stool on the other. A gold **casket** stands beneath a hanging lamp.
            text: The bill in the casket (<prize.worth>) sells the Keyfolk's whole country to the king for "thirty thousand lives". <elder> witnessed it, in a child's letters. Unless its chain is lifted first, the lamp drops its oil and a flint, for <damage 2d6>.
        - name: The house of the cradle roll
          needs: [source, truth-2]
          names: [the Deed Vaults]
          text: <founder> of <age> cut these vaults. The Keyfolk kept their titles here, and on their last night the mothers met the settlers in them.
          traces:
            - Half a button lies in a crack of the floor.
            - A feeding horn has been left on a ledge, beside a settler's clog.
            - A lullaby is written on the wall, spelt out for someone who did not know the language.
          clue: In two languages, ROCK IT BEFORE YOU LIFT THE BLANKET.
          prize: the silver cradle that holds the roll of the infants
          goal:
            name: The room of the giving
            draw: [1 bed centre, 1 bench wall]
            seen: A long bench faces a silver **cradle**. Two thousand small locks of hair are pinned to the walls.
            text: The roll in the cradle (<prize.worth>) names each Keyfolk baby left behind, and the settler who took it. The first is <reeve>, brother of <elder>. Rocking the cradle sets a catch. Otherwise a slab meant for the king's men falls, for <damage 2d6>.
        - name: The house of the calendar
          needs: [source, truth-3]
          names: [the Deed Vaults]
          text: <founder> of <age> cut these vaults. The Crown has stored the titles of four peoples in them, one behind another.
          traces:
            - A notice has been painted over three times, in three alphabets.
            - A key lies here, of a shape that neither people uses.
            - New shelving is stacked ready, with the Crown's brand on it.
          clue: A note to the next legate says, TURN THE WHEEL ONLY FORWARDS.
          prize: the Crown's calendar wheel of gold and enamel
          goal:
            name: The calendar room
            draw: [1 machine centre, 1 table wall]
            seen: A gold **wheel** has provinces on its rim and peoples on its spokes. On a table are a fresh candle and an unfinished letter.
            text: The wheel (<prize.worth>) is the Crown's plan for moving its peoples, and shows the hearthborn deported next year. The letter, from <legate>, begs to be recalled. Turned forwards, the wheel comes off its pin. Turned back, it looses its spring, for <damage 2d6>.
        - name: The key works
          needs: [outpost]
          names: [the Key Works, the Old Fetter Shop, Cutters' Yard]
          text: <founder> of <age> built this forge, and the old king's fetters were made in it. Evictors now copy the keys that they buy, and sell each house several times.
          traces:
            - A cake of wax holds the print of a key, and a grey hair.
            - Deeds hang on a string, browning in smoke.
            - A heap of neck cords has been swept aside, some of them embroidered.
          clue: Chalked for new hands, THE TRUE KEY IS THE WORN ONE. NEVER TRY A BRIGHT ONE.
          prize: a coffer of the price of houses
          goal:
            name: The pattern room
            draw: [1 chest centre, 1 rack wall]
            seen: Hundreds of labelled keys hang on a rack. A Keyfolk boy is chained to an iron **coffer**, filing. Five keys lie on its lid.
            text: The worn key opens the coffer (<prize.worth>) and the chain. A bright one drops a hammer, for <damage 2d6>. The rack holds the true keys of three hundred houses, and the boy knows who has bought copies.
      ruins:
        - id: sealed
          needs: [source]
          text: It was sealed on the day of the driving-out. Both peoples have since tried to tunnel in, and let in other things.
          traces: [A royal seal as big as a plate lies in two halves., A new burrow has been stopped with rubble and signed by two wardens.]
          rule: Everything here was made to need two. Each stuck door or grating opens easily to two people who push together. The watch go in tied pairs, one from each people, and a pair that can be made to disagree does nothing for a turn.
          folk:
            - Tied wrist to wrist in pairs, and keeping step
            - Leading a blindfolded stranger to a box in <there>
            - Bricking up a tunnel, while its diggers plead from behind
            - Sharing one loaf, cut with great exactness
          beasts:
            - Nesting in somebody's title to a farm
            - Coming out of a claimant's abandoned tunnel
            - Leaving tracks of red ink
        - id: relit
          needs: [outpost]
          text: It stood cold for sixty years, since no settler would work there, and was relit when the wagons came.
          traces: [Old leg irons are being cut up for key blanks., A child's fetter has been used to prop something open.]
          rule: Every key here is a copy, but for a few that are worn smooth by sixty years on a cord. A true key opens any stuck door in the place, and whoever shows one is taken for a seller and waved on. Copies stain the hand brown.
          folk:
            - Carrying in a house door, with the wreath still on it
            - Rehearsing an old woman in her memories of a farm
            - Sorting keys, with hands stained brown
            - Taking a hungry seller to <there>, with an arm round him
          beasts:
            - Tangled in key cords, and jingling
            - Bedded in a stolen marriage quilt
            - Stained brown from the ageing trough
      entrances:
        - {id: keyhole, needs: [source], opening: door, text: "A bronze door has two new padlocks, of different makes. The wicket in it is just wide enough for two people abreast."}
        - {id: doors, needs: [outpost], opening: gate, text: "The gate is made of house doors, nailed edge to edge. Several still have their knockers, and one a wreath."}
      tenancies:
        - name: The paired watch
          needs: [source]
          kind: band
          who: <tenants.who> (<tenants.room>) keep both peoples from the rolls, and are sworn not to read them. Only a stranger with a house key may be taken in, and only to that one box.
          want: To be told that it is over, and untied.
          seat: Their leader, <tenants.leader>, commands on alternate days, and has come to trust the other side's captain more than any kin. Both would stand aside for a paper signed by <elder> and <reeve>.
          lair:
            name: The captains' room
            draw: [1 table centre]
            seen: A **line** is painted down the floor and across the table. Both beds have been dragged up to it, and a game is half played.
            text: The rope that should tie the two captains hangs on a nail. Either people would call that treason.
            hides: In a box with two locks, the bribes of both sides, all entered and none spent
          token:
            seen: A spare **cord**, red and white, hangs on a peg.
            text: Two people tied with it pass for wardens in poor light, if they speak in different accents.
          traces: [Two bedrolls lie exactly six feet apart., A list of words in two languages begins with WAIT and THANK YOU.]
          says: The wardens at <dungeon>, <here.way>, are all in the other side's pay.
          fact: False, though both sides say it. <tenants.who> are honest, and very tired.
        - name: The key buyers
          needs: [outpost]
          kind: band
          who: <tenants.who> (<tenants.room>) bring bought keys here, and what they strip from the houses. They belong to neither people.
          want: No judgement, for as long as possible.
          seat: Their leader, <tenants.leader>, came to the country last year with one sack of meal, and owns ninety farms. Anyone who brings a key to sell is let in and given a drink.
          lair:
            name: The landlord's room
            draw: [1 bed wall]
            seen: Ninety **keys** hang in rows over a bed made from somebody's front door. An empty meal sack is framed above them.
            text: These are the true ones. Each would give a family back its house.
            hides: Behind the framed sack, in the purses of those who bought houses
          token:
            seen: A **map** is stuck with pins, and some of the pins have paper flags.
            text: The flags are the evictions still to come, and the dates. Shown to both peoples, it would unite them against the evictors.
          traces: [Somebody's best chair has been used as a chopping block., A sampler has been cut up for polishing rags.]
          says: If you've lost your key, they'll find it for you at <dungeon>, <here.way>.
          fact: They will make one. <tenants.who> have sold some houses five times.
      dungeon-hooks:
        - {id: letter, needs: [source], text: "A dying exile at <near> left a letter in her box for whoever should get the house. She was twenty when she wrote it, and it curses them. They have since been kind to her, and she wants it fetched before they can read it."}
        - {id: five, needs: [outpost], text: "Five Keyfolk families have come to one door in <home>, each with a key bought here. The household and all five have clubbed together to learn which is the true one."}
      rooms:
        - name: Hall of boxes
          needs: [source]
          draw: [1 shelves wall]
          seen: Iron **boxes** line the wall, arranged like the streets of a village. Each has a full-sized keyhole.
          text: A house key opens its own. One forced at random holds old papers and a toy. One in six has <coins 30> as well.
          hides: In a box with no number
          folk: Counting the boxes aloud
        - name: Map floor
          needs: [source]
          draw: [1 dais centre]
          seen: The country is laid out in tile on a low **platform**, with every field. It shows a marsh where the best farms now are.
          text: A copy would prove that a fifth of the ploughland is in nobody's deed, and could be shared without loss of face.
          hides: Under a loose blue tile
          folk: Standing on one small field
        - name: Room of things left
          needs: [source]
          draw: [1 crate wall]
          seen: Fiddles, clocks and a wedding dress are stacked in **crates**, each labelled TO BE CALLED FOR.
          text: The Keyfolk left them on going into exile. Anything carried to its family wins a friend for life. Anything sold is recognised within a week.
          hides: In a clock case
          folk: Winding a stranger's clock
        - name: Oath room
          needs: [source]
          draw: [1 hearth wall]
          seen: A **hearth** has no chimney and has never been lit. Its stone is worn by hands.
          text: The Keyfolk swore their bargains here. The oath is cut above it, and none of them will break a promise made in that form.
          hides: Behind the fireback
          folk: Mouthing the words
        - name: Settlers' lodging
          needs: [source]
          draw: [1 bed wall]
          seen: Plank **bunks** go up to the roof. WE DID NOT ASK TO COME is burnt into one, and there are ring bolts.
          text: The first settlers were kept here in irons. No Keyfolk know it, and any who are shown will not fight that day.
          hides: In the top bunk
          folk: Looking for a grandfather's name
        - name: Seed vault
          needs: [source]
          draw: [1 sacks wall]
          seen: Waxed **sacks** are piled here, each painted with the name of a field.
          text: One in three will still grow. It is a grain for poor ground, which both peoples have lost, and could feed the wagons in a year.
          hides: In a sack that clinks
          folk: Sprouting seeds on a wet rag
        - name: The two tunnels
          needs: [source]
          draw: [1 rubble corner]
          seen: Two fallen burrows end a yard apart, above one heap of **rubble**. Two pairs of boots stick out of it.
          text: One burglar came from each camp. They died digging each other out. Their picks and a dark lantern are sound.
          hides: In a boot
          folk: Laying a cloth over the boots
        - name: Buying room
          needs: [outpost]
          draw: [1 table centre]
          seen: A **table** holds scales, an ink pad and a pot of stew. The stew is kept just out of reach of the stool.
          text: Thirty thumbprinted sales lie in the drawer. Burning them gives thirty families their claims back.
          hides: Under the scales
          folk: Weighing a key against meal
        - name: Ageing shop
          needs: [outpost]
          draw: [1 trough wall]
          seen: New keys lie in a **trough** of something that stings the eyes. Brown ones are drying beside it.
          text: A flask of it eats through a lock in a turn, or does <damage 1d6>. Keys aged in it taste sour, which shows up any forgery.
          hides: Under the trough
          folk: Fishing out keys with tongs
        - name: Door store
          needs: [outpost]
          draw: [1 rack wall]
          seen: Two hundred house **doors** lean in a rack, with children's heights marked on some.
          text: One kick at the wedge brings them down across the room. Those in the way must <save dex> or be pinned.
          hides: Between two doors
          folk: Unscrewing a knocker
        - name: Witness school
          tone: wry
          needs: [outpost]
          draw: [1 bench wall]
          seen: A **bench** faces a picture of a farm. Shawls, sticks and grey wigs hang above it.
          text: Beggars are taught here to remember childhoods. The lesson book names twelve false witnesses, and the cases that they won.
          hides: In a wig
          folk: Rehearsing a sob
        - name: Ram shed
          needs: [outpost]
          draw: [1 cart centre]
          seen: A roof beam with an iron cap is slung on a **cart**. BLESS THIS HOUSE is carved along it.
          text: Four people can break any door here with it, at the first blow. Everyone in the place hears.
          hides: In the grease bucket
          folk: Cutting a notch in the ram for another house
        - name: Clerk's cell
          needs: [source]
          draw: [1 lectern centre]
          seen: A skeleton sits at a **desk**, with a pen tied to its hand and a thick book before it.
          text: The last Keyfolk clerk chose to be sealed in, to finish this index. With it, any house's box or any sealed room is found without searching.
          hides: Under the inkstand
          folk: Standing bareheaded before the skeleton
        - name: Room of the lamps
          needs: [source]
          draw: [1 shelves wall]
          seen: Clay **lamps** fill the shelves, one for each village. Every wick was pinched out on the same night, and the oil has set like amber.
          text: They can still be lit. Keyfolk will follow their own village's lamp anywhere, and will not strike its bearer.
          hides: In the lamp of a drowned village
          folk: Trimming a wick without lighting it
        - name: Stripping floor
          needs: [outpost]
          draw: [1 cauldron centre]
          seen: Roof lead and pewter are sinking together in a **cauldron**. A heap of name plates waits beside it.
          text: Tipped, it does <damage 1d6> to all on one side. The plates show that Keyfolk and hearthborn have been robbed alike.
          hides: Under the name plates
          folk: Stamping a mug flat
        - name: Pledge cage
          needs: [outpost]
          draw: [1 cage corner]
          seen: Three very old exiles sit in a **cage**, with a jug of water and a slate.
          text: They are kept to describe houses for the forged deeds, and have put one mistake in each. They will list the mistakes for whoever carries them out.
          hides: In the hem of a shawl
          folk: Asking how many stairs there were
      dressing:
        - {id: chalk, needs: [source], text: "A chalk line runs down the middle of the floor, much scuffed."}
        - {id: soon, needs: [source], text: "BACK SOON is scratched here, with a date sixty years old."}
        - {id: oil, needs: [source], text: The air smells of lock oil and old paper.}
        - {id: filings, needs: [outpost], text: Brass filings glitter in every crack.}
        - {id: mat, needs: [outpost], text: Doormats from a dozen houses are spread underfoot.}
      traps:
        - name: The two stones
          needs: [source]
          seen: Two worn **flagstones** lie six feet apart, one red and one white. The floor beyond them is unworn in the middle.
          text: Whoever goes on while only one is pressed must <save dex> or take <damage 1d6> from a falling grating.
          avoid: Two people step on them together.
        - name: The hanging keys
          needs: [outpost]
          seen: Hundreds of spoilt **keys** hang on threads across the way, down to knee height.
          text: They are filed sharp. Whoever pushes through must <save dex> or take <damage 1d4>, and the jangle carries.
          avoid: Crawl, or gather them in a cloak.
      specials:
        - name: The finding frame
          needs: [source]
          draw: [1 machine centre]
          seen: A brass **frame** of rods and pins has one keyhole, and a pointer that hangs over a list of villages.
          text: Any true house key, turned in it, points to its village and rings the number of its box. A forged key is sheared off, and a gong calls the wardens.
