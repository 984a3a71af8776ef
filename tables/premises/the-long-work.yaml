premises:
  - name: the Long Work
    tone: plain
    cast: {engineer: person she, legate: person he, caller: person}
    opening: >-
      An emperor whom nobody here has seen has ordered a bank of earth and stone, sixty feet high, to be driven across the country, and one person from every hearth to build it.
      It is rising in scattered lengths, which are to meet at <source> next year. Nobody who carries a basket has been told whether it is a wall, a canal or a road.
    history: >-
      Seven years ago <engineer> came with a measuring chain, and <legate> with six thousand soldiers. The levy was to be for one summer. Each village was given a length
      to raise, each labourer a numbered clay tag, and for every runaway two of the same household are taken. <caller>, a cowherd in the first draft, made the hauling song
      to which fifty thousand people now keep time. The soldiers have begun to notice who starts and stops it.
    gains: Contractors, and whoever draws up the lists. The landless, who have never before eaten every day. Clever children, who are taught geometry.
    suffers: Every house with one pair of strong arms. Whatever stands on the line. The soldiers, seven years from home.
    rule: >-
      Within five hexes of <source.name>, patrols take anyone who has neither tag nor pass for 1d6 days of hauling. A month's pass costs <price 20>. Anyone who wears a tag
      is fed at the Work's kitchens and is never looked at twice, but must <save con> after each day's labour or gain nothing from that night's rest.
    source:
      name: the Last Gap
      where: [high, open]
      seen: >-
        Two ends of a bank as tall as a tower face each other across half a mile of mud, and both are black with people. Between them an old fortress is being buried
        to its battlements. One voice sings a line, and thousands of ropes come taut.
      theme: fort
      tenants: imperial pioneer
    outpost: {theme: mine, tenants: levy-taker}
    truths:
      - text: >-
          It is a wall, and <home> is on the outside. Whole nations, driven by famine, are two years' march away, and the Emperor has chosen a shorter frontier.
          When the gap is shut the soldiers will go behind it, with the grain, and leave the builders where they stand. <legate> has always known.
          <engineer> found out when she was told to leave out the gates.
        endings:
          - name: Hold the gap open
            how: Show <caller> the sealed order, so that the levy stops with one gateway unbuilt, and hold that until the country has passed through.
            price: Everyone outside loses house and land. <legate> fights for the gateway, and it is the levy who must rush it.
            after: A whole people lives in huts along the inner foot of the wall, unwanted and alive. From the top they can see strangers' smoke rising from their chimneys.
          - name: Turn the wall round
            how: Seize the granaries under <source>, and send to the oncoming nations with an offer of bread and land.
            price: A third of every farm goes to the newcomers. The Emperor names the party as traitors, with a price that never lapses.
            after: Stairs have been built up the outer face, and two peoples keep watch there together, looking towards the Empire.
      - text: >-
          It is a canal. The Emperor's city has a million people and its wells are turning salt. Under <source> lies the great spring that feeds this country's streams,
          and the bank will carry it off. <engineer> was born in that city, and has seen its children queue all night with cups. She has reckoned that this land
          will keep a tenth of its people, and thinks of the sum every day.
        endings:
          - name: Break the headworks
            how: Draw the pins of the great sluice under <source>, and let the spring tear out its own channel.
            price: The city empties within three years, and not everyone gets out. <engineer> will be standing in the channel.
            after: The streams run as they always did, under a dry bank. Beggars with a city accent come along the top of it, and ask for a drink.
          - name: Divide the water
            how: Persuade <engineer> to set the sill at half its depth, and bring <legate> to swear that the spring gives no more.
            price: The upland farms fail, and the city's poor stay thirsty. The levy must dig for another year, to make ditches for what is left.
            after: Both peoples are pinched, and both live. A few keepers know the true depth of the sill, and have to deceive each new inspector.
      - text: >-
          It is a road, and there is nothing at the other end. The Emperor was killed three years ago, and his city burnt. <legate> hid the last courier and has written every
          dispatch since, because six thousand soldiers who knew would divide the country among them. <engineer> alters the plans so that it will never be done.
          They have kept the only peace in a thousand miles, and it has cost four thousand lives.
        endings:
          - name: Tell them
            how: Bring the last courier up from under <source>, and have <caller> put the news into the song.
            price: The levy goes home in a day. The soldiers kill <legate>, and break into a dozen companies, each wanting a town.
            after: The fields are full of people again, and every village is building a wall of its own, with good stone that is lying about.
          - name: Write the last dispatch
            how: Take the seal, and have the Emperor declare the road complete and reward each soldier with a farm here.
            price: The farms must be taken from someone. Nobody answers for the dead, and one of the party must go on writing as the Emperor for life.
            after: The soldiers marry and grow old. The country is ruled in the name of a man who does not exist, and grass grows on his road.
    endings:
      - name: Stop the song
        how: Get a month's food into the camps, keep <caller> alive, and have fifty thousand people sit down on one morning.
        price: The soldiers kill one in every hundred before they sicken of it. Whatever the Work was meant to do is left undone.
        after: The army marches away, and the lengths stand unjoined. Every village knows now what it can do by sitting still, and its own lords know too.
    clock:
      - {day: 10, deed: "The levy is raised to two from each hearth. The takers begin at <home>, with the millers and carters.", sign: "A second name has been chalked on every door in <home.name>. Nothing is being ground or carried.", effects: {dear: <home>}}
      - {day: 40, deed: "The bank is carried across the road from <near>, with no arch.", sign: "The road from <near.name> now ends at a slope of raw earth, with a sentry on top.", effects: {close: <near>}}
      - {day: 85, deed: "The ruler of <near> is found to have been listing the dead as fit to serve, and sparing the living. The legate, <legate>, makes an example.", sign: "The ruler of <near.name> is carrying a basket, with a tag like anyone else.", effects: {depose: <near>}}
      - {day: 130, deed: "A length built in haste slides, with six hundred under it. Thousands run in the confusion, and are hunted round <home>.", sign: "The bank has fallen on the night gangs. There are runaways in every barn near <home.name>, and dogs behind them.", effects: {roam: <home>}}
      - {day: 180, deed: "The legate, <legate>, takes the seed corn of <home> for the Work's kitchens. Its people begin to volunteer, in order to eat.", sign: "The barns of <home.name> have been swept. Whole families are asking for tags.", effects: {dear: <home>}}
      - {day: 230, deed: "<near> is pulled down for its stone, and its people are moved into the camps.", sign: "<near.name> has gone into the Work. People know their own doorsteps in the face of it.", effects: {empty: <near>}}
      - {day: 280, deed: "<caller>, whose song keeps the gangs in time, stops for one hour, and the whole Work stops too. The legate has the singer hanged from a crane.", sign: "They have hanged the one who made the song. The gangs are hauling in silence, and the soldiers sleep in armour.", effects: {kill: <caller>}}
      - {day: 325, deed: "The two ends at <source> are one cart's width apart. The engineer, <engineer>, goes between them with all her drawings, and has the props knocked out.", sign: "The engineer is dead under the last stones of her own Work. The levy has not been dismissed.", effects: {kill: <engineer>}}
      - {day: 360, deed: "The Work is finished. The kitchens close, and the soldiers strip <home> as they leave. The levy is left to starve, or to walk home.", sign: "The army has gone, with everything that it could carry, and the roads to <home.name> are full of people wearing tags. The bank stands from one edge of the sky to the other.", effects: {dear: <home>, roam: <home>}}
    hooks:
      - >-
        A cooper of <home> went to the Work in place of his lame daughter, and was sent to the punishment quarry at <outpost>, <outpost.way>, for asking what it was for.
        His tag has come home, as those of the dead do. On the back he has scratched NOT DEAD, and she offers the shop to whoever brings him.
      - >-
        <home> is six short of its levy, and the next on the list are children. Its people will keep the party for life if they wear the six tags to <source>, <source.way>,
        answer to the numbers once, and come back knowing when it will end.
      - >-
        A chain-boy lies sick in <home>, with a letter from <engineer> addressed to any person of courage who is not in the Emperor's pay. It holds passes for six, and one line.
        COME TO THE GAP AND ASK TO SEE THE LAST SHEET OF THE PLANS.
    bans: [last emperor, fallen empire]
    pieces:
      world-names: [{id: levied, text: the Levied Lands}, {id: province, text: the Farthest Province}, {id: baskets, text: the Country of Baskets}]
      landmarks:
        - name: the Parting Stone
          needs: [faint]
          text: Families may follow the Emperor's levy as far as this stone. On one side the ground is trodden bare in a wide half circle. On the other a single path goes <source.direction>.
          do: Families leave parcels here for their kin in the levy. Whoever delivers one at <source> will be hidden, once, by that labourer's gang of twenty.
        - name: the Sighting Mast
          needs: [faint]
          text: The Emperor's surveyors have raised a mast a hundred feet high, with a white disc on top. Another can just be seen to the <source.direction>. The line between them runs through a farmhouse, whose owner has stopped mending the roof.
          do: The masts mark where the Emperor's great bank will run. The climb takes <thief climb>, and shows every neighbouring hex. Turning the disc brings a surveyor and four guards two days later.
        - name: the Tag Post
          needs: [faint]
          text: When someone dies on the Emperor's Work, their clay tag is sent home. This district hangs them on one post, where they click in the wind. A second post has been set up ready.
          do: A dead labourer's tag passes any patrol, though not a roll call. The families will lend them to those who ask.
        - name: the Basket Village
          needs: [faint]
          text: Everyone here who is too old for the levy plaits baskets for the Emperor's Work, which wears out a thousand a day. They make them a little smaller every year, and pad the straps with their own hair.
          do: The weekly load goes to <source> unsearched, and has room inside for four.
        - name: the Pattern Length
          needs: [faint]
          text: Twenty yards of the Emperor's bank were built here to the full sixty feet, to show the villages what was wanted. It stands by itself, sheer at both ends. Women climb it at evening to look for the smoke of the camps.
        - name: the Stone That Stayed
          needs: [faint]
          text: A dressed block as big as a cottage has sunk on its rollers, on the way to the Emperor's Work. The sixty who were hauling it cannot shift it, and are forbidden to leave it. They have been here for two years, and three are buried beside it.
          do: With tackle and <check int>, it can be moved. The gang fear the Work more than the waiting. If the party leaves it be, they offer a dry hiding place dug underneath.
        - name: the Measuring Door
          needs: [faint]
          text: A door frame stands in the open, with the Emperor's mark on the lintel. Each spring the district's children walk through, and those tall enough to touch the lintel go to the Work. All the young people hereabouts stoop.
          do: Raising it two inches by night spares a dozen children for a year. The one levy officer who notices can be bought for <price 30>.
        - name: the Unroofed Farm
          needs: [faint]
          text: The son of this house ran from the Emperor's levy, and soldiers took the roof, the door and both his parents. The neighbours are forbidden to touch the fields. Someone weeds them by night.
          do: The son does the weeding. His parents are prisoners at <outpost>. He knows the sentries' rounds there, and needs three helpers to get them out.
        - name: the Doubled Hearth
          needs: [faint]
          text: The Emperor takes one labourer from each hearth, so twelve households have put out their fires and moved into one barn. There is a single chimney. One young man has gone to the Work for them all. They have had no word since spring, and ask every traveller to look for tag 3106.
        - name: the Porridge Road
          needs: [faint]
          text: Grain carts go by towards the Emperor's Work, nose to tail, from dawn until dark. The people whose grain it was walk beside them with brushes, and sweep up what is jolted out.
          do: Any carter takes a passenger to <source> in return for a night's watch. One night in three, 2d6 starving villagers rush the carts.
        - name: the Returners' Bench
          needs: [faint]
          text: Those sent home broken from the Emperor's Work sit along this wall, each with the left shoulder lower than the right. When one of them hums the hauling song, all their hands close.
          do: Each worked on a different length. For an evening's company they piece together the way to <source>, and warn that nobody there looks twice at a tagged labourer with a basket.
        - name: the Stripped Barrow
          needs: [faint]
          text: Every stone in this district has been called in for the Emperor's Work, from field walls, wells and graves. The bones of a chief lie in the open, on the floor of what was his tomb. His gold arm ring is still on him, for the people here think him angry enough already.
        - name: the Substitutes' Fair
          needs: [faint]
          text: Poor people stand in a row with prices chalked on their chests, offering to serve in the Emperor's levy under someone else's name. Well-dressed parents go along feeling their arms. One man is here for the fourth time.
          do: Serving in another's place pays <coins 40> and a genuine levy tag. If the substitute runs, soldiers take two of the buyer's family.
        - name: the Courier's Stage
          needs: [faint]
          text: A whitewashed hut bears the number 412, which is its distance in stages from the Emperor. A horse stands saddled day and night for orders concerning the Work. The groom has a map of his own street drawn on the wall.
          do: The groom is homesick, and talks. Every dispatch goes sealed to the legate, <legate>, who commands the Work. A traveller in a courier's yellow coat gets the horse without question.
        - name: the Women's Furlong
          needs: [middle]
          text: One village had no men left to send, so its women raised its length of the Emperor's bank. It is the best-laid stretch in the country. All along its foot are the niches where they laid their babies while they worked.
        - name: the Halved Hill
          needs: [middle]
          text: Half of a hill has been carried off in baskets to make the Emperor's bank. On the edge of what is left stands a shrine, on a pillar of earth that the diggers would not touch. Its priest hauls up his food on a string.
          do: He has watched the Work for years, and knows when each guard changes. He will tell it for a week's food. He will not come down, since the diggers would level the shrine that same day.
        - name: the House on the Line
          needs: [middle]
          cast: {widow: person she}
          text: Two lengths of the Emperor's bank stop within a yard of either gable of a cottage. <widow> nursed the soldiers through a fever, and none of them will be the one to turn her out.
          do: Her kitchen is the only way through for miles, and no guard searches her guests. In return she asks them to carry a letter to her son, a labourer at <source>.
        - name: the Lime Kilns
          needs: [middle]
          text: Thirty kilns burn lime day and night for the Emperor's Work, and everything downwind is white, including the burners. The lime has blinded most of them, and they are led to work on a cord by those who can still see.
          do: A bag of quicklime is free for the taking. Thrown, it blinds one foe who fails to <save dex>, or the thrower if the wind is wrong.
        - name: the Chain School
          needs: [middle]
          text: Children picked from the Emperor's levy sit round a floor of raked sand, proving a theorem in a foreign tongue. They are clean and well fed. Their parents go by with baskets, and some of the children look up.
          do: The best pupil has copied the plans of the Work, and knows that the last sheet is locked away at <source>. She will draw the way in for anyone who takes a word to her mother.
        - name: the Slip
          needs: [middle]
          text: A length of the Emperor's bank has slumped across the fields like dough, for the third time. The gangs are building it again on the same wet ground. The local people know where the firm ground is, and have never been asked.
          do: They call this ground the Swallower, and there is rock two hundred yards to one side. Whoever tells the engineer, <engineer>, at <source> will always get a hearing from her.
        - name: the Sundered Green
          needs: [middle]
          text: The Emperor's bank has gone through the middle of a hamlet, leaving the well on one side and the oven on the other. It is half a day's walk round. At dusk loaves and waterskins go over the top on a line.
        - name: the Soldiers' Gardens
          needs: [middle]
          text: Behind a barrack of the Work, the Emperor's soldiers are trying to grow the herbs of their own country, under scraps of oiled cloth. Their graves lie alongside, all pointing one way.
          do: Any fresh news, food or song from the Empire will make a sentry look the other way for a night.
        - name: the Hidden Faces
          needs: [middle]
          text: Each block in this length of the Emperor's bank bears his mark on its face. A few have fallen, and show that on the hidden side the masons have cut their own names, their villages, and a curse on him.
        - name: the Great Ramp
          needs: [strong]
          text: Ten thousand people go up one side of an earthen ramp with full baskets, and come down the other with empty ones. They are raising the Emperor's bank, and the file has not halted, day or night, in four years.
          do: Anyone with a basket can walk in the file, unchallenged, to the door of <source>. Slipping out unnoticed takes <check dex>.
        - name: the Caller's Perch
          needs: [strong]
          text: A small figure in a cowherd's hat sits on top of a pole, singing the hauling song one line at a time. The gangs of the Emperor's Work answer from the whole horizon. Four soldiers stand at the foot, and cannot follow the words.
          do: The singer is <caller>, who passes news in the verses, and will ask the entire levy one question for the party. The answer is back by dusk.
        - name: the Wheel Cranes
          needs: [strong]
          text: Twelve cranes lean over the Emperor's Work, each driven by people walking in a wheel. Blocks the size of hay wains turn slowly overhead. The ground below is stained where blocks have fallen on people.
          do: The walkers will lift the party over any guard line, or drop a block on a named spot. They will be flogged for either, and must first be given a good reason.
        - name: the Model
          needs: [strong]
          text: The whole country has been made in clay under an awning, twenty paces long, with the Emperor's bank across it in white. Labourers come on rest days to look at their own villages. One end is kept under a cloth.
          do: An hour's study gives the place of every settlement. The cloth hides <source> as it will be when finished, which shows what the Work is for. Two sentries guard it, except when the engineer, <engineer>, comes alone at midnight.
        - name: the Thousand Pots
          needs: [strong]
          text: The kitchens of the Emperor's Work cover six acres, and the porridge is stirred with oars. Every labourer gets the same full measure, and so does every officer. Anyone who shows a levy tag is fed, and beggars have walked from other countries to get one.
        - name: the Emperor's Chair
          needs: [strong]
          text: A gilt chair stands on a platform, facing the Work, for the day when the Emperor comes to see it. The levy bows in passing. Petitions are left on the seat, under a stone.
          do: The legate, <legate>, reads them all, and grants one a week in the Emperor's name. He sends for the writer of any that guesses rightly what the Work is for.
        - name: the Filling
          tone: grim
          needs: [middle]
          text: Those who die on the Emperor's bank are built into it. Rain has scoured this length, and they show in the face of it, in courses, laid as neatly as the stone.
          do: A shift's search finds any one missing person's tag. Those in the top course have broken skulls. The overseers killed them for being too sick to haul.
        - name: the Thumb Block
          tone: grim
          needs: [faint]
          text: Nobody is taken for the Emperor's Work who cannot grip a rope. A chopping block stands behind this farm, with a pot of pitch and a clean cloth. Mothers bring their sons on the night before the count.
          do: The maiming no longer saves anyone, since the levy now takes the thumbless for its treadwheels. The farmwife who wields the hatchet does not know, and has two more boys waiting.
        - name: the Example
          tone: grim
          needs: [faint]
          text: This village fell behind with its length of the Emperor's bank, and every soul in it was marched off to the Work. The soldiers keep its thatch in repair, and bring the elders of other villages to walk through it.
        - name: the Cloud Step
          tone: wondrous
          needs: [middle]
          text: This length of the Emperor's bank is so high and straight that the morning mist cannot cross it. It gathers behind, as level as a lake, and at sunrise pours over in one white fall three miles wide. The gangs uncover their heads.
        - name: the Elder Footing
          tone: wondrous
          needs: [faint]
          text: Diggers fetching earth for the Emperor's Work have uncovered the top of another bank, of green glass, running the same way. It goes down further than they have rope. There are seashells on it.
          do: Whoever sleeps on the glass dreams of carrying a basket under a larger sun, and wakes knowing the way to <source> blindfold.
        - name: the Walking Stones
          tone: wondrous
          needs: [faint]
          text: The levy dragged a ring of standing stones away to the Emperor's Work. The seven stones are coming home from the <source.direction> by themselves, a yard each night, ploughing furrows as they come. The villagers have swept out the sockets.
        - name: the Inspector's Mile
          tone: wry
          needs: [faint]
          text: A handsome length of the Emperor's bank is made of wicker and painted sacking. Three villages share it, and carry it to whichever is being inspected. It has twice won a commendation.
          do: They are short of bearers for the next move. Those who help may borrow it.
        - name: the Spoil Exchange
          tone: wry
          needs: [middle]
          text: One gang of the levy has orders to dig a pit here, and another to fill it. They met in the second year, and agreed to leave it half full. Both have been praised for steady progress.
      situations:
        - name: The mason who came home
          needs: [faint]
          cast: {mason: person he}
          seen: A man with a levy tag round his neck is building something knee-high out of mud and pebbles. It is a length of the Emperor's bank, exact in every part.
          twists:
            - needs: [truth-1]
              truth: <mason> was discharged with a crushed foot, and fears that the bank is a wall, with his home on the outside. He is right. He built thirty flights of stairs up it, all on the far side. He wants someone who has been a soldier to look at the model and tell him that he is wrong.
              outcomes:
                - {when: He is told what it means, now: "<mason> has sold his land, and is making ladders, sixty feet long, in sections. There is one put by for the party.", news: A lame mason is telling people to move house while they can.}
                - {when: He is reassured, now: "<mason> has trodden the model flat and planted an orchard. He has given the party his mason's pass, which is good at <source>."}
            - needs: [truth-2]
              truth: <mason> was discharged with a crushed foot, and fears that the bank is a canal, to carry off the country's water. He is right. He had to line the top with clay and lay it to a steady fall, and when it rained on his model the water ran along it. He wants someone to see what lies at the high end, <source>.
              outcomes:
                - {when: The party agrees to go and look, now: "<mason> is digging a cistern, and urging his neighbours to do the same. He has lent the party his level, and his pass for <source>."}
                - {when: The model is shown to the neighbours, now: "A crowd has trampled the model. <mason> was taken to <outpost> that week, and the farmers round about have set a guard on their spring.", news: A lame mason has been arrested for making a model of the Work.}
            - needs: [truth-3]
              truth: <mason> was discharged with a crushed foot, and suspects that the Work is not meant to be finished. He is right. He built his length three times, and each time new drawings moved it. The Emperor is dead, and they were forged here in his name. The ink was still wet. The mason kept a corner of one, and wants to learn where the paper was made.
              outcomes:
                - {when: The paper is traced, now: "<mason> knows that the Emperor's orders are written on paper made in <near>. He has told nobody else, and has given the party his pass for <source>."}
                - {when: He is told to burn it, now: "<mason> has burnt the paper, and no longer trusts his own memory. He builds the model and breaks it, all day long. His wife asks travellers whether they know of a cure."}
        - name: The lot
          needs: [faint]
          cast: {reeve: person kin, son: person he kin, orphan: person she}
          seen: A hamlet stands round a crock, drawing pebbles for the Emperor's levy. A girl has the black one, and is looking at it closely.
          twists:
            - truth: <reeve>, who holds the crock, warms the black pebble so that friends can avoid it by touch, and so has kept a son, <son.first>, out of the levy for seven years. <orphan> has drawn it, and felt the warmth. She will be taken <due>, and her two small brothers have nobody else. <son.first> has guessed, and is sick of being spared.
              says: They've the worst luck in that hamlet <here.way>. It's always the orphans who draw the levy.
              fact: It is not luck. <reeve> warms the black pebble.
              deadline: {days: 5, now: "<orphan> has gone to the Work. Two small boys beg by the path, and one of them keeps putting a pebble in the fire and taking it out."}
              outcomes:
                - {when: The cheat is shown up, now: "<son.first>, the son of <reeve>, has gone to the Work, willingly, and will help the party there. <orphan> holds the crock now. <reeve.first> has sent the party's description to the levy-takers."}
                - {when: A stranger takes the black pebble, now: "<orphan> is raising her brothers, and keeps a bed for the party. <reeve> fears exposure, and will get them one forged pass each."}
        - name: The man who served twice
          needs: [faint]
          cast: {twin: person he kin, wife: person she kin}
          seen: Two men with one face are changing clothes behind a wall. One is brown and wasted, and is handing the other a levy tag.
          twists:
            - truth: <twin> and his twin brother have shared one place on the Emperor's Work, month about, and one farm. This time the brother has come back with a cough that will kill him if he goes again, and <twin.first> has a broken wrist that he is hiding. His wife, <wife.first>, asks the party to stand in for a month.
              outcomes:
                - {when: Someone serves the month, now: "Both brothers are mending. <wife.first>, the wife of <twin>, feeds the party whenever they pass, and the gang at <source> will swear that any of them belongs to it."}
                - {when: The tag is sent back as a dead man's, now: "The farm has a false grave, and a brother in the loft. <wife.first> has been levied in his place, and her husband, <twin>, asks all travellers for news of her."}
        - name: The surveyor's peg
          needs: [faint]
          cast: {surveyor: person, town: settlement}
          seen: One of the Emperor's surveyors sits on a box of instruments, between two red pegs, with a bag of money in front of each.
          twists:
            - truth: <surveyor> must mark a haul road for the Work, which will take either the fields of <town> or a hamlet's houses and graves. Each has sent a bribe, and the surveyor wants neither. There is a third way, through bad ground, but the chainmen have run off and it takes four people a day to measure it.
              outcomes:
                - {when: The third way is measured, now: "A haul road bends round both fields and graves. <surveyor> has been reduced to chainman for the bend, and will copy any plan for the party."}
                - {when: The road is put through the fields, now: "Stone sledges grind through what were the crops of <town>. The hamlet stands, and hides anyone whom the party sends.", effects: {dear: <town>}}
        - name: The dispatch rider
          needs: [faint]
          cast: {rider: person she}
          seen: A rider in the Emperor's yellow lies under a dead horse. She has a satchel chained to her wrist, and has drawn her knife.
          twists:
            - needs: [truth-1]
              truth: <rider> has a broken thigh. The order in her satchel recalls the soldiers' families behind the Emperor's bank, except for wives born here. It shows that the bank is a wall, and that this side will be abandoned. She has a husband in <home>, and will give it up to anyone who promises to get him across.
              outcomes:
                - {when: The party takes the order, now: "<rider> lies hidden in a hut here, with her husband. Any soldier with a local wife who is shown the order will change sides."}
                - {when: She is carried on with it, now: "A horse's bones lie by the way. <rider> keeps the gate book at <source>, and owes the party one unrecorded entry. Wagons of women are leaving the barracks."}
            - needs: [truth-2]
              truth: <rider> has a broken thigh. The satchel holds a sealed flask and a note, THIS IS FROM THE PALACE WELL. MAKE HASTE. The water is salt. The capital's wells are failing, and the Emperor's bank is a canal to take this country's water there. She begs the party to carry the flask to the engineer, <engineer>, at <source>.
              outcomes:
                - {when: The flask is delivered, now: "<rider> is mending in a hut by a spring, and will not be moved from it. <engineer> receives the party at any hour, and has ordered night work."}
                - {when: The flask is shown to the country people, now: "<rider> is held in a hut here by farmers, who question her about her city. Some have been moved by it, and the rest are sharpening things.", news: Farmers are holding one of the Emperor's riders.}
            - needs: [truth-3]
              truth: <rider> has a broken thigh. Her satchel is empty, for the Emperor is dead and his legate, <legate>, forges the dispatches. Each month she slips out of <source>, hides for ten days, and gallops back so that the soldiers see a courier arrive. She is expected <due>, and asks one of the party to ride in her coat.
              deadline: {days: 6, now: "A horse's bones lie by the way, and <rider> is hiding in a hut. No dispatch came this month, and soldiers are going about in groups, asking questions.", news: The Emperor's rider did not come this month.}
              outcomes:
                - {when: One of the party rides in, now: "<rider> mends in a hut here. <legate> knows that the party knows, and wishes to talk. The yellow coat passes any sentry."}
                - {when: The empty satchel is shown to soldiers, now: "A horse's bones lie by the way. Thirty soldiers have deserted, taking <rider> as their proof, and are living off the farms round <near>.", effects: {dear: <near>}}
        - name: The discharged soldier
          needs: [faint]
          cast: {veteran: person he, farmer: person she}
          seen: A grey man in the remains of the Emperor's uniform is digging a ditch on a small farm. The woman of the place watches from the door, with a hayfork.
          twists:
            - truth: <veteran> was an overseer on the Work, and the son of <farmer> died in his gang. He came to bring her the tag, and has stayed to do the son's chores, sleeping outside. She has not spoken to him. Her neighbours mean to drown him, and she has not decided whether to warn him.
              says: One of the Emperor's whips is living by <here.landmark>, <here.way>, with a widow for his slave.
              fact: False. <veteran> works for her, unasked.
              outcomes:
                - {when: She is brought to speak for him, now: "<veteran> sleeps in the barn, and <farmer> leaves a bowl on the step. He has taught the party the soldiers' passwords, which are never changed."}
                - {when: He is got away, now: "The ditch is half dug, and <farmer> cannot manage the farm. <veteran> follows the party, with six more dead men's tags to take to their mothers."}
        - name: The runaways' pit
          needs: [faint]
          cast: {keeper: person she, youth: person he}
          seen: Smoke is coming out of the ground. Beside the hole, eight levy tags have been laid on a stone, and a woman stands over them with a hammer.
          twists:
            - truth: <keeper> hides runaways from the Emperor's levy in an old storage pit until they are fit to cross the border. One of them, <youth>, has learnt that his two sisters were taken in his place, and means to give himself up. He will be tortured until he betrays the pit, and two of the other seven cannot yet walk.
              outcomes:
                - {when: The pit is emptied before he goes, now: "The pit is cold. <keeper> has a new one, and tells only the party where. <youth> is at <outpost>, and his sisters are home."}
                - {when: He is kept from going, now: "<keeper> still hides runaways here, and the party too. <youth> lives in the pit, and begs each traveller for news of his sisters."}
        - name: The finished length
          needs: [middle]
          cast: {elder: person, contractor: person}
          seen: Two hundred labourers sit with their bundles packed, under a length of the Emperor's bank. It lacks one stone, which is lying ready.
          twists:
            - truth: The law lets a village go home when its length is done. But this one's elder, <elder>, knows that the last village to finish was marched off to work unpaid for a contractor, <contractor>. They dare not set the stone until an officer is there to sign their release, and <contractor.first> has bribed the nearest officers to stay away.
              says: There's a village <here.way> too idle to lay one stone and go home.
              fact: False. <elder> knows what becomes of those who finish.
              outcomes:
                - {when: An officer is brought to sign, now: "The length stands complete and deserted. <elder> has led the only village ever to go home, and others send to ask the party how it was done.", news: A whole village has been released from the Work.}
                - {when: They are helped to spin it out, now: "The people of <elder> take down by night what they lay by day, and draw full rations. They have time on their hands, and lend twenty workers for anything."}
        - name: The hollow length
          needs: [middle]
          cast: {builder: person, ganger: person she}
          seen: A woman with a levy tag is walking along the Emperor's bank, striking it with a mallet. In one place it booms.
          twists:
            - truth: A contractor, <builder>, filled this length with brushwood and sold the stone. <ganger>, who leads a gang, has found out. A great block is to be hauled over it <due>, and it will collapse under the three hundred haulers. If she reports it, her own gang will be blamed, having laid the facing. The contractor's tallies would clear them, and are in a guarded tent.
              deadline: {days: 7, now: "The bank has a hole in it like a pulled tooth, with ropes leading down. <builder> has the contract to mend it.", news: The Work has swallowed a whole hauling gang., effects: {kill: <ganger>}}
              outcomes:
                - {when: The fraud is proved, now: "<builder> carries a basket. <ganger> is overseer of the length, has put away the whips, and passes the party through at any hour."}
                - {when: The haul is turned aside in secret, now: "The length still stands, and <ganger> has cleared a room inside it. Thirty runaways live there, and <builder> buys their silence with food."}
        - name: The engineer's pupil
          needs: [middle]
          cast: {pupil: person}
          seen: A young surveyor is feeding drawings of the Work into a small fire, one at a time, and looking at each first.
          twists:
            - needs: [truth-1]
              truth: <pupil>, of <home>, has learnt from the garrison's accounts that the Work is a wall, and that everyone on this side will be left without grain or soldiers. The sheet that proves it is at the bottom of the pile. <pupil.first> has been promised one place behind the wall for burning it.
              outcomes:
                - {when: The last sheet is saved, now: "Ashes blow about. <pupil> is hiding in <home>, and can explain the sheet to any crowd. Takers are asking after both."}
                - {when: The pupil keeps the place and spies, now: "Ashes blow about. <pupil> works in the drawing room at <source>, and leaves a shutter unbarred for the party."}
            - needs: [truth-2]
              truth: The Work is a canal, to carry the country's chief spring to the Emperor's city. <pupil>, of <home>, had to list the year in which each stream here will fail. That list is still unburnt. <pupil.first> has also found that half the spring would keep the city alive, and is afraid to tell the engineer, <engineer>.
              outcomes:
                - {when: The reckoning is taken to the engineer, now: "Ashes blow about. <pupil> is at <source>, in disgrace, but <engineer> has kept the figures and is seen going over them."}
                - {when: The list of streams is made known, now: "Ashes blow about. <pupil> goes from village to village, telling each its year, and people follow with spades and billhooks.", news: Someone has a list of when the wells will fail.}
            - needs: [truth-3]
              truth: <pupil>, of <home>, found a way to finish the Work with six months' labour. The engineer, <engineer>, ordered it burnt, because the Emperor is secretly dead and only the Work keeps his soldiers from plunder. Knowing nothing of that, <pupil.first> is saving the fair copy, and wants an escort to take it to the Emperor.
              outcomes:
                - {when: The party helps to ask her why, now: "Ashes blow about. <pupil> has been told of the Emperor's death, and now helps <engineer> to invent delays, and will let the party into <source>."}
                - {when: The pupil sets out for the capital, now: "Ashes blow about. <pupil> got as far as the border, heard from refugees that the Emperor is dead, and is shut up in <outpost> for repeating it."}
        - name: The soldier's wedding
          needs: [middle]
          cast: {bride: person she, corporal: person he}
          seen: A table is laid for sixty beside the Emperor's bank. A soldier and a woman with a levy tag sit at it, and nobody else has come.
          twists:
            - truth: Marriage frees <bride> from the levy, and her gang must make up her share. They think that she has sold herself, and the comrades of <corporal> think him a fool. The two are in love. The law needs a witness from the army and one from the levy, and whoever comes first will be shunned by their own side.
              outcomes:
                - {when: Witnesses are found from both sides, now: "<bride> and <corporal> keep a canteen here, the one place where soldiers and levy share a bench. An evening there tells the party the next week's patrols.", news: A soldier has married a basket-carrier and both sides danced.}
                - {when: The pair are helped to run, now: "A table rots in the open. <bride> and <corporal> are over the border, and the party has his armour and her tag. Her two brothers have been levied."}
        - name: The far gang
          needs: [middle]
          cast: {stranger: person}
          seen: A dozen ragged people in foreign dress are living in a drain under the Emperor's bank. They have no tags, and no word of the language.
          twists:
            - needs: [truth-1]
              truth: The Emperor's bank is a wall, and these are the first of the starving nations that it is meant to shut out. <stranger> explains by drawing dead herds in the dust, and a host on the march. They are farmers, and have brought seed. Soldiers have orders to kill them before anyone talks to them.
              outcomes:
                - {when: They are hidden and taught the language, now: "The drain is empty. <stranger> lives in <home>, and will carry an offer to the chiefs of those who are coming."}
                - {when: The soldiers find them, now: "The drain has been walled up. Some grain of a strange kind has sprouted beside it, and a child's drawing of the march is still on the stone.", effects: {kill: <stranger>}}
            - needs: [truth-2]
              truth: The Emperor's bank is a canal, and these people come from the last country that he drained with one. <stranger> explains by drawing a river in the dust and rubbing it out. They have come to give warning, and know how to break the sluice at <source>. Soldiers have orders to kill them on sight.
              outcomes:
                - {when: They are hidden and taught the language, now: "The drain is empty. <stranger> lives in <home>, and has shown the party which pins to draw at <source>, and where to stand."}
                - {when: The soldiers find them, now: "The drain has been walled up. Scratched beside it are a sluice and its five pins, numbered to show that the middle one is drawn last.", effects: {kill: <stranger>}}
            - needs: [truth-3]
              truth: They fled the Emperor's city when it was burnt and he was killed. <stranger> explains by drawing towers in the dust, and then flames. The legate, <legate>, is hiding that news from his army, and has sent guards to bring them in before they are understood.
              outcomes:
                - {when: They are hidden and taught the language, now: "The drain is empty. <stranger> lives in <home>, once copied the Emperor's letters, and can prove any dispatch false or write a better."}
                - {when: They are handed over, now: "The drain is empty. <stranger> and the rest are in comfortable cells under <source>, and <legate> has sent the party passes for a year."}
        - name: The stolen oxen
          needs: [middle]
          cast: {driver: person she, dogs: group tally hound}
          seen: A woman and a yoke of oxen stand on top of a heap of stone meant for the Work. <dogs> lie waiting round the bottom.
          twists:
            - truth: <driver> has served her term in the Emperor's levy, but the oxen were levied for life, and she has stolen them back. The hounds track the scented clay tags that are wired to the horns. Their handlers are half a day behind. She has no file, and will not leave the oxen.
              outcomes:
                - {when: The tags are got off the horns, now: "Two tags lie on the stones. <driver> has gone home, and will haul a load a month for the party, by tracks that the soldiers do not know."}
                - {when: She is made to leave the oxen, now: "The oxen are back on the ramp. <driver> has signed on again to be with them, and does not greet the party."}
        - name: The caller's voice
          needs: [strong]
          cast: {healer: person, boy: person he}
          seen: Behind a stack of baskets, someone in a cowherd's hat is coughing into a rag. A boy beside them is mouthing the words of the hauling song.
          twists:
            - truth: <caller> sings the time for all the gangs of the Emperor's Work, and is growing hoarse. Without the song the ropes are pulled unevenly, and people are crushed. A healer, <healer>, says that the voice will be gone for good <due>, unless it is rested. <boy> knows every verse and is terrified. Someone must stand on the singer's pole with him for his first day.
              deadline: {days: 8, now: "<caller> can only whisper. The gangs haul to a soldier's drum, and the row of stretchers is twice as long. No news passes along the Work.", news: "The singer who kept the hauling gangs in time is dumb, and people are being crushed."}
              outcomes:
                - {when: The boy is brought to sing, now: "<boy> calls the mornings, and <caller> the afternoons. Either will put any message of the party's into the song."}
                - {when: The caller is smuggled out to rest, now: "<caller> is mending in <near>, and free to plan. The gangs haul to a drum, and wait for one voice to tell them what to do."}
        - name: The legate's walk
          needs: [strong]
          seen: An old man in a plain soldier's cloak is carrying a basket of earth up the Work, alone, after the gangs have gone. He has fallen, and cannot get it up again.
          twists:
            - needs: [truth-1]
              truth: He is the legate, <legate>, who commands the Work and does this nightly as a penance. He knows that the bank is a wall, and that all on this side will be abandoned to invaders. He urges any helper to move house. He has two hundred passes to the safe side, and cannot choose who gets them.
              outcomes:
                - {when: He is helped and let go, now: "<legate> still carries his basket here each night, and will talk. He has given the party twenty of the passes, each good for one person on the day that the wall is shut."}
                - {when: He is seized, now: "A basket lies spilt. <legate> is the party's prisoner, and his officers have taken a hundred hostages from <near> and are hurrying the closing.", news: The legate has vanished., effects: {dear: <near>}}
            - needs: [truth-2]
              truth: He is the legate, <legate>, who commands the Work and does this nightly as a penance. He knows that the bank is a canal, and will drain this country. He has begged the Emperor three times for land on which to settle its people, and has had no answer. He would report the spring as half its true size, if sure of not being found out.
              outcomes:
                - {when: He is helped and let go, now: "<legate> still carries his basket here each night. He has told the party that he will sign the false report, if the engineer, <engineer>, signs it first."}
                - {when: He is seized, now: "A basket lies spilt. <legate> is the party's prisoner, and his officers, who have families in the city, have taken a hundred hostages from <near>.", news: The legate has vanished., effects: {dear: <near>}}
            - needs: [truth-3]
              truth: He is the legate, <legate>, who commands the Work and does this nightly as a penance. The Emperor is dead, and he forges the dispatches to keep the army from plunder. His fingers are stained with the Emperor's purple ink. His heart is failing, and he sounds out any helper as a successor.
              outcomes:
                - {when: He is helped and let go, now: "<legate> still carries his basket here each night. He has told the party everything, and is teaching one of them the Emperor's handwriting."}
                - {when: He is seized, now: "A basket lies spilt. <legate> is the party's prisoner. No dispatches come, and three colonels have begun separately to requisition the stores of <near>.", news: The legate has vanished., effects: {dear: <near>}}
        - name: The burnt crane
          needs: [strong]
          cast: {culprit: person she, guards: group imperial pioneer}
          seen: A crane of the Work lies in charred pieces. Its gang kneels in a row, and <guards> are going along it with a bag of pebbles.
          twists:
            - truth: One in ten will hang <due>, unless the burner is named. <culprit> did it, for the rebel runaways called the Unnumbered, and is watching from the next gang with her child. Everyone kneeling knows, and nobody has spoken. The officer would gladly accept an accident, if shown how a dry axle could have done it.
              deadline: {days: 2, now: "A new crane stands here, and six were hanged from it. <culprit> works beneath it, and nobody in any gang will share her rope.", news: Six have been hanged for a burnt crane.}
              outcomes:
                - {when: It is passed off as an accident, now: "A new crane stands here. Its sixty walkers owe the party their lives, and <culprit> will bring them to the Unnumbered."}
                - {when: The burner is named, now: "A new crane stands here, and the gang is rearing the child of <culprit>, who was hanged. The soldiers trust the party, and the levy sings of them as informers.", effects: {kill: <culprit>}}
        - name: The foundation gift
          tone: grim
          needs: [middle]
          cast: {foreman: person he, chosen: person she}
          seen: A niche the height of a person has been left in the footing of the Emperor's bank. The gang is giving all its best food to one old woman.
          twists:
            - truth: This length has fallen twice, and thirty died. The gang believes that it will stand only with someone buried alive in it. <chosen> agreed when she was dying of fever, and has since recovered. She is to be walled up <due>. The foreman, <foreman>, knows that the fault is a buried spring, but it was he who failed to report it.
              deadline: {days: 4, now: "The footing is whole, with a cup left beside one stone. The wall is bulging again, and the gang has begun to be kind to someone else.", effects: {kill: <chosen>}}
              outcomes:
                - {when: The spring is uncovered, now: "A drain runs from the niche, and the length stands. The gang killed <foreman> for his silence. <chosen> eats apart from them, and tells the party all that she hears.", effects: {kill: <foreman>}}
                - {when: She is stolen away, now: "The gang walled up another of its number instead. <chosen> lives in <near>, and asks every traveller who it was."}
        - name: The ration of the dead
          tone: grim
          needs: [faint]
          cast: {ganger: person she}
          seen: Twenty people of the levy sit in a row by a stone sledge, with their hats pulled down. Only seven of them look up.
          twists:
            - truth: The other thirteen are dead, and salted. Their leader, <ganger>, props them up for the count, since each death reported means another taken from home, and home has only children left. A new counter is coming who makes people stand. She needs thirteen living bodies for one morning, and begs the party to sit in the row and find the rest.
              outcomes:
                - {when: The count is got through, now: "<ganger> and her six still haul for twenty, and draw for twenty. They give the spare bread and tags to the party. The counter will be back in a year."}
                - {when: The dead are found out, now: "Thirteen graves lie by the sledge track. The sledge is further on, with <ganger> at the rope, and behind her thirteen children."}
        - name: The sleeper in the line
          tone: wondrous
          needs: [middle]
          cast: {digger: person}
          seen: A trench of the Work has laid bare a curve of grey hide, thirty yards long. It rises and falls once in an hour. The gangs have taken off their boots.
          twists:
            - truth: The hide belongs to a beast half a mile long, which fell asleep before there were people. <digger> has found that the hauling song, sung slowly, deepens its sleep. Piles are to be driven here <due>, and will wake it. Only the engineer, <engineer>, can move the line, and she will want measurements of its breathing.
              deadline: {days: 12, now: "A mile of bank lies on its side. A trough of warm earth leads away over the horizon, and flowers of no known kind are opening in it.", news: Something under the Work got up and left., effects: {close: <near>}}
              outcomes:
                - {when: The line is moved, now: "The bank makes its only curve here, round a low warm hill. <digger> sings to it. Once for each person, a night's sleep on the slope heals as much as a week's."}
                - {when: It is woken gently, now: "A warm lake fills the place where the great beast lay. It looked at each of the party before it went, and no burrowing thing will harm them for a year."}
        - name: The exempt
          tone: wry
          needs: [faint]
          cast: {abbot: person}
          seen: Ninety muscular people in new habits are ploughing. A bell rings, and they look at one another to see what to do.
          twists:
            - truth: Clergy are excused from the Emperor's levy, so the whole village has taken vows, under <abbot>, the blacksmith. An examiner is on his way to ask what they believe. They have got as far as the hats, and would be grateful for a god, three doctrines and a reason for all the babies.
              outcomes:
                - {when: The examiner is satisfied, now: "The order is recognised, and has begun to attract pilgrims. <abbot> keeps the party's doctrines strictly, and lodges them as prophets.", news: There is a new religion and it is excused the levy.}
                - {when: The examiner is invited to join, now: "The examiner is prior, and much happier. He has brought the exemption stamp with him, and <abbot> will ordain any friend of the party."}
      settlement-looks:
        - {id: chalk, text: "Every door in <town> has a number chalked on it, for the one whom that house has sent to the Emperor's Work. Some have been struck through, and another written below."}
        - {id: stone, features: [unwalled], text: "<town> has given up its paving, its wall and the top of its tower to the Emperor's Work. People cross the street on planks. Almost nobody in sight is between fifteen and fifty."}
        - {id: rope, text: "<town> pays its levy in rope for the Emperor's Work. The strands run the whole length of the main street, and people duck under them without looking. Everyone's hands are bandaged."}
        - {id: billet, text: "The Emperor's soldiers are billeted in <town>, in the beds of those who were taken for the Work. They are polite, and carry water for their hosts. The small children have their accent."}
        - {id: board, text: "A painted pole in the square of <town> shows how much of its length of the Emperor's bank is done. People touch it as they pass. Twice now, soldiers have come and added to the length that is owed."}
      streets-by-day:
        - id: short
          text: A levy of twenty is being roped up in <square>, and is one short. The sergeant looks at the party, and asks for passes.
        - id: returned
          text: A man has come home from the Work after three years, and cannot straighten. He draws what he dug in the dust for anyone who asks. It shows a way into the old fortress at <source>.
        - id: geometer
          text: A girl of twelve in the Emperor's grey is sighting along <street> with a brass rod, and chalking the houses to be pulled down for the Work. Their owners offer <coins 40> to have her figures altered.

      streets-by-night:
        - id: thumb
          text: Behind a wall a youth has his hand on a block, and his mother has the hatchet. The Emperor's levy is called tomorrow, and does not take the thumbless. They would take any other plan.
        - id: tags
          text: A carter is selling levy tags from a sack, at <price 5>. Their owners lie dead under the Emperor's bank. A woman with a lantern is asking from door to door for her son, whose tag is in the sack.

      products:
        - name: passes
          text: A clerk's widow in <town> sells expired passes against the Emperor's levy, with the date altered, at <price 8>. A patrol notices on 1 in 6.
        - name: levy baskets
          text: Every house in <town> weaves them for the Emperor's Work, and sells the spares at <price 1>. Anyone carrying one is waved past a sentry.

      troubles:
        - id: list
          cast: {clerk: person}
          text: <town> must name thirty more for the Emperor's Work <due>, or soldiers will choose. <town.ruler> has locked the door and will not do it. The clerk, <clerk>, has a list ready, made up of personal enemies. An old charter, which excuses those who keep up a bridge, might halve the number.
          deadline: {days: 12, now: "Soldiers took the first thirty that they met in <town>, including the miller and the midwife. <clerk> has the ear of their captain.", news: "Soldiers have taken the first thirty that they met in <town.name> for the Work.", effects: {dear: <town>}}
          outcomes:
            - {when: The charter is made to serve, now: "Fifteen went from <town>, by fair lot. The others keep up the bridge, and <town.ruler> refuses the party nothing."}
            - {when: The clerk's list is sent, now: "<clerk> governs <town>, and nobody dares to object. The party can have passes for the asking.", effects: {depose: <town>}}
        - id: loft
          cast: {runaway: person she, neighbour: person}
          text: <runaway> has fled the Emperor's Work to bear her child in <town>. The levy will take two from her street in her place, and <neighbour>, who has two sons, knows which loft she is in. The search would end if her tag were handed in by someone who swore that she was dead.
          outcomes:
            - {when: Her death is faked, now: "<runaway> lives in <town> under a dead cousin's name, and has called the baby after one of the party. <neighbour> swore to the funeral, and cannot now inform."}
            - {when: She is given up, now: "<runaway> is at <outpost>. <neighbour> is rearing the baby, and nobody else in <town> will sell that household so much as an egg."}
        - id: returned
          cast: {ganger: person he}
          text: <ganger> has come home to <town> from the Emperor's Work, where he carried the whip over his own neighbours. Twelve families want him stoned. He used it so that a soldier would not, and brought back more alive than any other gang. The figures are in the rolls at <source>.
          outcomes:
            - {when: He is cleared, now: "<ganger> is tolerated in <town>, and is teaching the next draft how to stay alive. He will guide the party anywhere on the Work."}
            - {when: The families have their way, now: "There is a heap of stones outside <town>. Nobody from here will carry the whip now, so a soldier does, and tags come home every week.", effects: {kill: <ganger>}}
        - id: watch
          cast: {beasts: lair}
          text: The Emperor's Work has taken the wall of <town> for its stone, and the watchmen for labourers. Since then <beasts> have come closer every night. The nearest garrison has orders to defend only imperial property.
          outcomes:
            - {when: The raiders are destroyed, now: "<town> sleeps soundly behind a row of hurdles. Its people no longer trust the Emperor to protect them, and look to the party.", effects: {clear: <beasts>}}
            - {when: The town is made imperial property, now: "<town> is a depot of the Work, with twenty soldiers and a curfew. It is quite safe, and everyone in it wears a tag.", effects: {depose: <town>}}
        - id: grain
          cast: {keeper: person}
          text: A barn in <town> is full of grain for the Emperor's Work, and the carts have not come for it. It will be spoilt <due>, while the town eats bran. <keeper>, the one soldier left in charge, will hang if the seal is broken, but not if the barn burns down.
          deadline: {days: 15, now: "The barn of <town> stinks, and its seal is whole. <keeper> shares a soldier's ration with six children, and the rest go without.", effects: {dear: <town>}}
          outcomes:
            - {when: The barn is emptied and burnt, now: "There is grain under every floor in <town>. <keeper> was commended for fighting the fire, and signs anything that the party brings."}
            - {when: The grain is carted to the Work, now: "<town> is hungry, and serves the party last. Its own people on the Work had double bread for a month, and know whom to thank.", effects: {dear: <town>}}
      residents:
        - {id: potter, job: potter, text: "<them> makes the clay tags for the Emperor's levy, and has had to number both sons. <them.first> will make the party any number that they like, in return for news of either son."}
        - {id: bones, job: bonesetter, text: "<them> certifies who is unfit for the Work, and may excuse only one in twenty. This year's share is used up. <them.first> can counterfeit a wasting sickness for a week, and needs a herb for it from near <outpost>."}
        - {id: mother, job: cowherd, text: "<them> taught <caller> the cattle call that became the hauling song, and there is a last verse that has never been sung on the Work. It calls the herd home, and any gang that heard it would drop its ropes. <them.first> will teach it to anyone going to <source>."}
        - {id: glad, job: mason, text: "<them> was a beggar until the levy, came back with a trade, and thinks the Work the finest thing ever done. <them.first> knows the drains of <source>, and will show them to anyone who admires it aloud."}
      rumours:
        - {id: tomb, text: "It's his tomb. And all who built it are to be buried with him.", fact: "False. The last sheet of the plans, at <source>, shows what it is."}
        - {id: song, text: "My girl on the Work knew that her gran had died before I'd sent word. It's witchcraft.", fact: "Wrong about the cause. <caller> passes news along in the hauling song."}
        - {id: dead, text: "If they send you the tag, it doesn't always mean dead. Sometimes it means <outpost>, <outpost.way>.", fact: "True. Those who ask questions are struck off the rolls and sent there."}
        - {id: land, needs: [truth-1], text: "The officers are all selling the farms they bought here, and cheap. We'll be rid of them soon.", fact: "True, and no cause for joy. The Work is a wall, and those farms will be left outside it."}
        - {id: birds, needs: [truth-1], text: "No traders from the far side for two years now. The last one wouldn't even stop to sell.", fact: "True. He was keeping ahead of the starving nations that the Work is meant to stop."}
        - {id: wells, needs: [truth-2], text: "The Emperor's people came and measured our well, and our brook, and said sorry. They're going to tax water.", fact: "Half true. They mean to take the water itself, by a canal from <source>."}
        - {id: boats, needs: [truth-2], text: "They've sent for boatwrights, up at <source>, and no water in sight. The engineer's lost her wits.", fact: "Wrong about her wits. The bank is a canal."}
        - {id: coins, needs: [truth-3], text: "The soldiers haven't had a new coin or a new recruit in three years. The Emperor must be angry with them.", fact: "Wrong about the cause. He is dead, and <legate> is hiding it."}
        - {id: kinder, needs: [truth-3], text: "The Emperor's grown kinder lately. He knew about our flood within the week, and him half a year's ride away.", fact: "He did know. The Emperor is dead, and his letters are forged at <source>."}
      weather:
        - {id: song, text: "Still air. The hauling song carries from the <source.direction>, too far off for words, like a pulse."}
        - {id: lime, text: "A dry wind brings lime from the kilns of the Work. Eyes smart, and everything is faintly white."}
        - {id: rain, text: "Heavy rain. The streams run the colour of the Emperor's bank, and people reckon how many days' carrying it has undone."}
        - {id: clear, text: "Very clear. Surveyors' mirrors flash from height to height, all the way to the edge of sight."}
      monsters:
        - name: levy-taker
          plural: levy-takers
          kind: folk
          tags: [talks, raider]
          hd: 1
          ac: 7 [12]
          morale: 7
          number: 1d4+1
          lair: 2d4+2
          where: [land, underground]
          look: A local man in a yellow armband, with a forked pole and a string of blank clay tags.
          special: On a hit with the fork, the target must <save str> or be pinned by the neck. Never kills anyone who could work, and leaves as soon as the day's number is made up.
          want: Three more by nightfall. Any shortfall is taken from his own family.
          doing: [Counting heads on a knotted cord, Prodding a heap of straw, Scratching a number on a wet tag]
          clues: [A chalk cross at the height of a latch, One shoe and two furrows made by heels]
          fresh-clues: [Clay tags clicking together, A neighbourly voice calling that it is safe to come out]
          sounds: [numbers being called, poles knocking on stone]
          alarm: Chain the workers across the way, and stand behind them.
        - name: imperial pioneer
          plural: imperial pioneers
          kind: folk
          tags: [talks]
          hd: 2
          ac: 5 [14]
          morale: 9
          number: 1d4+1
          lair: 2d4+2
          where: [land, underground]
          look: A greying foreign soldier in a leather apron and patched mail, with a mattock worn bright.
          special: Three or more lock shields, for <armour +2>. Given a turn, they can bar or break any door. They obey any order in their own language for a round before they think.
          want: To finish, and see whether anyone at home remembers them.
          doing: [Trying a wall with a plumb line, Rereading a very old letter, Cutting another notch in a mattock handle]
          clues: [A fire pit dug perfectly square, Nailed boot prints all in step]
          fresh-clues: [A count in a foreign tongue, A slow sad song about a harbour]
          sounds: [a whetstone on a mattock, orders in a foreign tongue]
          alarm: Barricade the nearest door, and send two round to break in behind the intruders.
        - name: tally hound
          plural: tally hounds
          kind: beast
          tags: [hunter]
          hd: 2
          ac: 7 [12]
          morale: 8
          number: 1d4+1
          lair: 2d4
          where: [land]
          look: A tall, silent yellow dog with the Emperor's mark on its flank, trained to the scented clay of the levy tags.
          special: Follows any tag for days. On a hit it holds on, and the target must <save str> or be dragged ten feet. It will not touch anyone who is carrying a load on one shoulder.
          want: To bring everyone back to where they should be.
          doing: [Casting about with its nose down, Standing over a dropped tag, Herding something that is too tired to run]
          clues: [Paw prints on both sides of a barefoot trail, A torn sleeve with no blood on it]
          fresh-clues: [Panting without a bark, A yellow shape keeping level on the left]
          den:
            name: the Dogs' Gang
            seen: Five ragged people are wearily carrying stones from one heap to another. Yellow dogs lie round them in a ring, and there is no overseer.
            truth: <them> were trained to guard levy gangs, and their handler has died. They drag in travellers, keep them alive on raw game, and bite whoever stops work before dark. His whistle is on his body, under the first heap. Two notes on it call the dogs off.
            signs:
              - A pedlar's pack lies in the path. His tracks go off at a right angle, with a dog's on each side.
              - A dead hare has been dropped beside a levy basket.
              - FIVE OF US HELD BY DOGS is scratched on a stone.
            says: There's a gang of the levy <here.way> that's on nobody's list. My cousin went to look, and has not come back.
        - name: lime-blind
          plural: lime-blind
          kind: folk
          tags: [talks, nocturnal, thief]
          hd: 1
          ac: 8 [11]
          morale: 9
          number: 1d4+1
          lair: 2d4+2
          where: [land]
          look: A kiln worker turned off from the Emperor's Work, white from head to foot, with a rag over the eyes and a cord to the next one's waist.
          special: Fights by ear, and strikes first at the lamp. Throws lime, and the target must <save dex> or be blind for a turn. A bell or drum leaves them helpless.
          want: To be led home. Most do not know which way it is.
          doing: [Feeling along the ground for a path, Reciting the names of villages, Sharing out a crust by touch]
          clues: [White handprints at shoulder height, A knotted cord tied from stone to stone]
          fresh-clues: [Several sticks tapping in time, A dry cough passed down a line]
          den:
            name: the Cold Kiln
            seen: A disused kiln of the Work has cords running out from it in every direction, like a web. Each has a small bell at the inner end.
            truth: <them> rob whoever trips a cord, and keep one sighted prisoner as their eyes. They would give it all up for a guide to their villages. Officers talked freely in front of them, and they know the hours at which the guard changes at <source>.
            signs:
              - A cord crosses the path at ankle height, white with dust.
              - A carter sits bathing his eyes. Those who robbed him asked what the sky was like today.
              - A row of white footprints goes up to a cliff or a wall, and along it, and back.
            says: The ones who died at the kilns walk at night, <here.way>, all white and roped together.
      encounters:
        - {id: draft, who: pilgrim, number: 2d4, doing: "Walking to the Emperor's Work with new tags, unguarded, since their families are the surety", clues: ["A child's keepsake, dropped in the path", "The hauling song, sung by people who are just learning it"]}
        - {id: tags, who: pedlar, number: "1", doing: "Carrying the tags of the levy's dead back to their villages, and dreading the next", clues: ["A woman sitting in the path with her apron over her head", "A sack that clicks"]}
        - {id: survey, who: imperial pioneer, number: 1d3+1, doing: "Running a measuring chain for the Work, straight through whatever is there", clues: ["A red peg, newly driven", "A flash from a small mirror"]}
        - {id: run, who: bandit, number: 1d4+1, doing: "Running from the Emperor's levy, and demanding clothes rather than money", clues: ["A clay tag, stamped to pieces", "Someone breathing hard behind cover"]}
        - {id: short, who: levy-taker, number: 1d4+1, doing: "Leading four roped captives to the Work, with a fifth noose empty", clues: ["A cottage door off its hinges", "Someone being told that it is only for the summer"]}
        - {id: hounds, who: tally hound, number: 1d3, doing: "Walking a runaway back to the Emperor's Work, by the sleeve", clues: ["Bare footprints that turn round", "A tired voice pleading with a dog"]}
      factions:
        - name: the Unnumbered
          id: unnumbered
          members: bandit
          member: tag-breaker
          special: Knows how things fall down. With an hour and a crowbar, can bring down a wall, bridge or crane.
          cast: {town: settlement}
          seen: Runaways from the levy, who wear an empty cord round the neck. Soldiers took two of each one's family in reprisal, and they mean to stop the Emperor's Work so that it was not for nothing.
          leader: <leader> ran in the second year. Both parents were taken instead, and died on the ramp, and <leader.he> carries their tags.
          want: Every length thrown down, and every list burnt.
          quarrel: <rival> have sold their neighbours by the head.
          offer: Guides and a hiding place in every district, for bringing out the levy rolls from <source>.
          seat:
            name: the Borrow Pit
            seen: A worked-out pit has been roofed with old baskets. The path down is paved with broken clay tags, so that nobody can come quietly.
          steps:
            - {deed: "They move the surveyors' pegs round <near>, and a month's digging goes astray.", sign: "Two lengths of the Work have missed each other near <near.name>. Rations are halved until it is put right."}
            - {deed: "They burn the grain carts at <town>. The army makes up the loss from the town.", sign: "The Work's grain was burnt at <town.name>, and soldiers have emptied the larders there.", effects: {dear: <town>}}
            - {deed: "They break open a camp near <home>, and drive out even those who beg to stay.", sign: "Five hundred runaways are loose round <home.name>, with nothing to eat.", effects: {roam: <home>}}
            - {deed: "They drop a length of the bank across the road from <near>.", sign: "The Work has come down on the road at <near.name>, with a company of soldiers under it.", effects: {close: <near>}}
            - {deed: "They kill <town.ruler>, who drew up the lists.", sign: "The ruler of <town.name> was found under sixty baskets of earth.", effects: {kill: <town.ruler>}}
            - {deed: "They seize <town> and break every tag in it, so that its people have no choice but to fight.", sign: "The Unnumbered hold <town.name>. Everyone there is a runaway now, willing or not.", effects: {take: <town>}}
          agents:
            - A rope-maker here serves <us>, and lays one rotten strand in every cable for the Work.
            - One of <us> lives in a cellar here, across the street from a wife who has been told that he is dead.
          signs:
            - A surveyor's peg has been driven through a yellow armband.
            - A stone sledge lies on its side, with every roller sawn half through.
            - An empty cord hangs from a post, and a loaf has been left under it.
          doing: [Sawing through a roller, Cutting the tag from a frightened man, Watching a camp and counting sentries]
          clues: [Crumbs of stamped clay, A crowbar wrapped in rag]
          fresh-clues: [The hauling song whistled backward, Figures with one low shoulder rising from cover]
          says: There's a pit <here.way>, by <here.landmark>, where the levy can't touch you, and your family's let alone.
          fact: Half true. It is the seat of <us>, and the family pays.
        - name: the Milemen
          id: milemen
          members: levy-taker
          cast: {town: settlement}
          seen: Local contractors in good boots, who undertake the Emperor's bank by the mile and find the labour as they can. They say that without them the soldiers would do it, and worse.
          leader: <leader> carried a basket in the first draft, saw how it could be done with fewer deaths, and was right. <leader.first> now has three houses.
          want: The Work finished on time, and the governing of the country afterwards.
          quarrel: <rival> add a year to everyone's labour with each crane that they burn.
          offer: Exemption for any twenty people whom the party names, for finding out from <engineer> what comes after the closing.
          hall: <us> keep a hiring yard with a high fence. Families wait at a hatch with their savings, to buy a name off the list.
          steps:
            - {deed: "They buy up the debts of <town>, and offer to take payment in days.", sign: "Everyone who owed anything in <town.name> has been handed a tag."}
            - {deed: "They take every cart and draught beast in <home>.", sign: "Nothing comes to market in <home.name> but what can be carried on the back.", effects: {dear: <home>}}
            - {deed: "They send takers out round <town> for travellers, who have no families to complain.", sign: "Strangers are vanishing from the roads near <town.name>, and local people are quietly thankful.", effects: {roam: <town>}}
            - {deed: "They take up the road from <town> for its stone.", sign: "The road from <town.name> has been carted off to the Work, bridges and all.", effects: {close: <town>}}
            - {deed: "They have <town.ruler> removed for arrears of labour.", sign: "The ruler of <town.name> asked for a month's grace, and has been put out.", effects: {depose: <town>}}
            - {deed: "They lease <town> from the legate, with all who live in it.", sign: "There is a fence round <town.name>, and the Milemen ring a bell for getting up.", effects: {take: <town>}}
          agents:
            - A kindly lender here serves <us>, and asks the ages of borrowers' children.
            - One of <us> lodges here, and has secretly struck a former sweetheart off three lists.
          signs:
            - A board gives the length of bank raised this month, and the price paid for news of idlers.
            - A contractor's name is cut on a milestone, and an iron neck ring is bolted below it.
            - Thirty sleeping places are marked in the dirt, with a stake at each end for the rope.
          doing: [Weighing a basket that looks too light, Bargaining with a mother, Pacing out somebody's field wall]
          clues: [A split tally stick, The print of a good boot among bare feet]
          fresh-clues: [A handbell, A voice offering a day's easy work]
      sides:
        - {id: levied, text: "Half of them have been taken for the Work, and have been recruiting there. <leader> now has more followers inside the camps than out."}
        - {id: exempt, text: "They are excused the levy, in return for handing over ten strangers a month to <milemen>. This month they are short."}
        - {id: line, text: "The Work is to pass through the place that they hold dearest. <leader> has tried a bribe, and is now talking to <unnumbered>."}
        - {id: child, text: "The only child of <leader> is a pupil of <engineer>, and happy. They will do nothing against the Work until the child is out of it."}
      contests:
        - name: The roll of the district
          cast: {copyist: person, taker: person, rebel: person she, widow: person she}
          summary: <copyist> has run off with the only levy roll of a whole district. <taker> needs it back, and <rebel> wants it burnt. It is also the only proof that the sons of <widow> have served their time.
          ends:
            - at: wild
              name: The copyist's ledge
              seen: Someone with inky cuffs is asleep under a ledge, with both arms round a book the size of a paving stone.
              text: <copyist> could not enter one more child, and walked out with the roll. It lists who is due for the Work, and who is due home. Searchers are coming from <two> and <three>, and <copyist.first> has not eaten for two days.
              says: There's a hermit <here.way>, by <here.landmark>, with a book that tells who'll die next year.
              fact: Nearly. <copyist> has the levy roll.
            - at: settlement
              text: <taker> keeps the levy rolls here, and has lost one. Without it, the soldiers will take by the street instead of by the name. <taker.first> has traced it to near <one.landmark>, and offers a year's passes for it.
            - at: wild
              name: The bonfire ground
              seen: A bonfire has been built, and not lit. People with empty cords round their necks sit about it.
              text: <rebel> means to burn the roll here, before the whole district, so that no runaway's family can be traced. She knows that it is near <one.landmark>. She knows that it would cost the widow at <four> her sons' release, and thinks that a fair price.
            - at: wild
              name: The notched cottage
              seen: An old woman is airing three mattresses outside a cottage. The doorpost is notched from top to bottom.
              text: The sons of <widow> have served their full term on the Work, and are to be released on proof. The only proof is a page of the levy roll, now at <one>. If it is burnt at <three>, they begin again from the first day.
          outcomes:
            - {when: The roll is returned, now: "The levy goes on in good order from <two>. Three bent men are home at <four>. <copyist> is in the quarries, and <rebel> counts the party as enemies."}
            - {when: The roll is burnt, now: "No runaway of the district can be traced, and <rebel> has hundreds at <three>. Soldiers have taken a whole street from <two>. <widow> has put the mattresses away.", news: A whole district's levy roll has been burnt., effects: {dear: <two>}}
            - {when: A doctored roll is returned, now: "By the book at <two>, most of the district is dead or discharged. The sons are home at <four>. <taker> has noticed the forgery, and wants <price 100> from the party to keep quiet."}
      valuables:
        - {id: plumb, text: silver plumb bob, short: plumb bob, worth: 2d6*10, origin: given for the first straight mile of the Work}
        - {id: tag, text: levy tag copied in gold, short: tag, worth: 3d6*10, origin: made for a contractor who once wore the clay one}
        - {id: trowel, text: ivory-handled trowel, short: trowel, worth: 4d6*10, origin: sent ahead for the Emperor to lay the last stone, bulky: true}
      magic-items:
        - name: the Mother's Basket
          bulky: true
          text: It was plaited for an only son, with her hair in the strap. Whatever fits in it weighs nothing, so long as it is being carried for somebody else.
          power: 2
        - name: the True Line
          text: A hundred feet of chalked cord. Snapped against any wall or floor, it leaves a mark that breaks wherever there is a hollow or a hidden door behind.
          power: 2
      edges:
        - {id: empire, where: [land], text: "The Emperor's bank goes on over the horizon, through other provinces, raised by people with other songs. Nobody here has met anyone who has seen the end."}
      builders:
        - name: The keep of the shut gate
          needs: [source, truth-1]
          names: [the Buried Keep, the Works Office]
          text: <founder> of <age> built this fortress to hold a frontier, and it failed. The Emperor's wall is being raised over it.
          traces:
            - New arrow slits have been cut, all on the side towards the labourers' camp.
            - Crates are packed and corded, and labelled for a town behind the line.
            - A gateway on a pinned-up drawing has been scraped out with a knife.
          clue: Chalked in a neat hand, THE BOX IS THE COUNTERWEIGHT. PUT SOMETHING IN ITS PLACE.
          prize: the jewelled case of the sealed order
          goal:
            name: The closing room
            draw: [1 table centre, 1 machine far-wall]
            seen: A jewelled **case** stands on an iron plate, among chains that go up into the roof. The last sheet of the plans is spread beside it.
            text: The sheet shows that the Work is a wall with no gate. The case (<prize.worth>) holds the order to abandon the province. Lifting it drops a slab across the door, for <damage 2d6>, unless its weight is made good. <engineer> comes here nightly, and will not call the guard.
        - name: The keep of the great spring
          needs: [source, truth-2]
          names: [the Buried Keep, the Works Office]
          text: <founder> of <age> built this fortress to guard the spring from which the country's waters rise. The Emperor's canal begins in its cellar.
          traces:
            - The wall is cold and beaded, and hums against the hand.
            - Jars of water stand in a row, each labelled with a village and a year.
            - An old carving of a woman pouring from a jug has a new lead pipe through it.
          clue: Chalked in a neat hand, MIDDLE PIN LAST, AND NOT FROM BELOW.
          prize: the golden cup sent for the first water
          goal:
            name: The headworks
            draw: [1 pool centre, 1 lever wall]
            seen: A river comes up out of the floor. A bronze sluice with five **pins** stands ready to turn it, and a golden cup hangs on the middle one.
            text: The engineer, <engineer>, sleeps here, by the last sheet of the plans, which shows this spring led off to the Emperor's city. Tugging the cup (<prize.worth>) draws its pin, and all below take <damage 2d6>. The sluice can be set, once only, to take any share of the water.
        - name: The keep of the last courier
          needs: [source, truth-3]
          names: [the Buried Keep, the Works Office]
          text: <founder> of <age> built this fortress, and hid a king's death in it for a winter. The Emperor's road is being laid over its roof.
          traces:
            - One signature has been practised all down the wall, and limed over.
            - Soldiers' letters home fill a sack. None has been sent.
            - A pan of road dust and a brush stand beside a new dispatch bag.
          clue: Scratched with a spur, ASK ME BEFORE YOU TOUCH THE SEAL. I HAVE NOBODY TO TALK TO.
          prize: the Emperor's own seal
          goal:
            name: The Emperor's room
            draw: [1 table centre, 1 cage wall]
            seen: A desk holds purple ink and a great **seal**, cracked by fire. A man in a scorched yellow coat watches from a comfortable cell.
            text: He is the last courier, and saw the Emperor die. The seal (<prize.worth>) is wired to a crossbow, for <damage 2d6>, as he will warn anyone who greets him. He has seen what soldiers do without an emperor, and is not sure that he should be let out.
        - name: The punishment quarry
          needs: [outpost]
          names: [the Short Measure, the Defaulters' Quarry, the Struck-Off Pit]
          text: <founder> of <age> opened this quarry. The Work sends to it those who ask questions, and tells their families that they are dead.
          traces:
            - A name and a village are scratched here, and under them STILL ALIVE.
            - A block has been half cut from the wall, with the wedges left in.
            - Someone has drawn the Emperor's bank three times, with soldiers, boats and carts on top.
          clue: A prisoner has scratched, THE MONEY HOLDS UP THE ROOF. WET THE WEDGES AND WAIT.
          prize: a coffer of exemption money
          goal:
            name: The takers' pillar
            draw: [1 pillar centre, 1 chest centre]
            seen: An iron **coffer** has been built into the only pillar, with wooden wedges driven in beside it.
            text: It holds what families paid to save people who were taken anyway (<prize.worth>), with their names. Pulling it out drops the roof, for <damage 2d6>. Soaked, the wedges swell and take the weight in an hour.
      ruins:
        - id: buried
          needs: [source]
          text: <legate> made it his headquarters, and the bank has since risen past its windows.
          traces: [Earth has burst a shutter and lies in a fan across the floor., A new prop bears a gang's number.]
          rule: Nobody here looks at a person who wears a tag and carries a basket of earth. Such a one may go anywhere but <goal>, and is ordered to the nearest job on 1 in 6 in each room. Anyone holding a drawing is obeyed.
          folk:
            - Marching a file of basket carriers to <there>
            - Shoring up a window that the bank is coming through
            - Checking tags against a roll, and never looking at faces
            - Asking each other what it can be for
          beasts:
            - Digging out of a spill of fresh fill
            - Dragging a levy basket by its strap
            - Grey all over with mortar dust
        - id: reopened
          needs: [outpost]
          text: It was reopened in the second year of the levy, and nobody has been discharged.
          traces: [Old soot on the roof has been cut through by new chisels., A worn-out basket has been unpicked and made into shoes.]
          rule: The masters count chains, and do not know faces. Anyone holding a chain passes for a prisoner, unless they ask a question. The prisoners tap the masters' movements through the rock, and a turn's listening tells which rooms nearby are empty.
          folk:
            - Driving a chain of prisoners, who haul one block
            - Writing to tell a living prisoner's family that he is dead
            - Searching <there> for whoever is tapping
            - Cutting the tag from a newcomer's neck
          beasts:
            - White with stone dust
            - Dragging a length of broken chain
            - Following the bread cart's trail
      entrances:
        - {id: tower, needs: [source], opening: hatch, text: "The top of a tower sticks out of the raw earth, with a hatch in it. Files of basket-carriers part round it and join again."}
        - {id: sledge, needs: [outpost], opening: ramp, text: "A greased sledge way goes down into the rock. Beside it is a bin of clay tags, taken off at the door to be sent home."}
      tenancies:
        - name: The legate's guard
          needs: [source]
          kind: band
          who: <tenants.who> (<tenants.room>) guard the plans for <legate>, and are forbidden to enter the last room.
          want: To be told the date on which they will go home.
          seat: Their captain, <tenants.leader>, has a local wife and child whom the army does not know of. Proof of what the Work is for would buy an hour with the doors unwatched.
          lair:
            name: The guardroom
            draw: [1 rack wall]
            seen: Packs stand ready strapped under the spears, thick with dust. A **calendar** on the wall has been extended on to the ceiling.
            text: Five dates for going home are ringed and struck out. A child's shoe is hidden behind the captain's pack.
            hides: In the pay chest, three years of it, held back until discharge
          token:
            seen: A brass **measuring rod** hangs on two pegs, marked with the Emperor's foot.
            text: Only inspectors carry one. Soldiers stand aside for anyone who holds it and keeps silent.
          traces: [A harbour has been drawn on the wall from memory., Seven years of days are ticked off in neat blocks.]
          says: The soldiers at <dungeon>, <here.way>, know what it's all for. Get one drunk and he'll tell you.
          fact: False. <tenants.who> would give a year's pay to know.
        - name: The quarry masters
          needs: [outpost]
          kind: band
          who: <tenants.who> (<tenants.room>) work two hundred people who are dead on paper, and sell the stone to the Work.
          want: That no prisoner should ever be seen at home.
          seat: Their master, <tenants.leader>, has a brother on the chain, and dares not favour him. Whoever gets the brother out unseen may take anyone else.
          lair:
            name: The master's lookout
            draw: [1 table wall]
            seen: A chair is set at a **slit** that overlooks one place on the chain. A loaf lies beside it, cut in two.
            text: Each night the master drops half of the loaf to a brother on the chain. The other masters do not know.
            hides: In a hollowed block, marked as flawed, with the price of all the stone
          token:
            seen: A yellow **armband** hangs on a nail, with a whistle.
            text: Takers come and go too often to know each other. One blast makes every prisoner lie flat, and three mean that the roof is falling.
          traces: [A yellow armband has been turned inside out for a visit home., A ration scale has a lump of clay under one pan.]
          says: They sent us his tag two years back. But a block came from <dungeon>, <here.way>, with his mark on it, fresh.
          fact: True. <tenants.who> hold the man alive, and send home false news of death.
      dungeon-hooks:
        - {id: sheet, needs: [source], text: "The elders of six villages have met secretly in <near>. They will go on sending their children if they must, but they want to see the last sheet of the plans."}
        - {id: widow, needs: [outpost], text: "A woman in <home> is about to marry again, having been sent her husband's tag. The bridegroom has heard that the man is alive here, and wants him fetched first."}
      rooms:
        - name: Drawing office
          needs: [source]
          draw: [1 table centre]
          seen: One **drawing** runs round all four walls, sheet after numbered sheet. At the end are four pins and a clean patch.
          text: The missing sheet has left dents in the plaster. Rubbed with soot, they show the way to the last room.
          hides: In a tube for plans
          folk: Ruling a very long line
        - name: Hall of rolls
          needs: [source]
          draw: [1 shelves wall]
          seen: The **rolls** of the levy fill racks to the roof, by village. A pot of red ink is nearly empty.
          text: A turn's search finds any labourer, and where they are. Red ink marks the dead, so anyone whose name is struck out with it is never looked for again.
          hides: Behind the rolls of an emptied village
          folk: Matching returned tags to names
        - name: Drowned window
          needs: [source]
          draw: [1 rubble wall]
          seen: A fine tall **window** looks out on packed earth. A basket and a sandal are pressed against the glass.
          text: Breaking it fills half the room in a round. The loose fill can then be dug to the open air in an hour.
          hides: Under the window seat
          folk: Marking how far a crack has spread
        - name: Testing room
          needs: [source]
          draw: [1 machine centre]
          seen: Cubes of mortar wait by a great **screw press**, each marked with a village. Most have been crushed.
          text: A slate lists the five lengths that will fall. The press will burst any lock or box that is put in it.
          hides: Inside a false cube
          folk: Turning the screw and listening
        - name: The engineer's cot
          needs: [source]
          draw: [1 bed wall]
          seen: A narrow **cot** is heaped with calculations. A worn levy basket hangs above it.
          text: <engineer> carried it for a month before she set the daily task. Her notebook gives the deaths per mile, as forecast and as found.
          hides: In the basket
          folk: Changing an untouched meal for a fresh one
        - name: Grain vault
          needs: [source]
          draw: [1 sacks wall]
          seen: A catwalk crosses a **bin** of grain as deep as a house. A chute in the wall is padlocked.
          text: It would feed the levy for a month, and the chute comes out by the kitchens. Whoever falls in must <save str> or sink.
          hides: On a cord let down into the grain
          folk: Sounding the grain with a pole
        - name: Shrine of the Emperor
          needs: [source]
          draw: [1 statue far-wall]
          seen: A bronze **statue** points the way that the Work is to go. Its head is newer than its body.
          text: It is the Emperor, and no soldier will draw a weapon in front of it. The bronze heads of three earlier emperors lie behind the plinth.
          hides: Inside one of the old heads
          folk: Asking the statue for leave
        - name: Striking-off room
          needs: [outpost]
          draw: [1 bench wall]
          seen: Shears lie on a **bench**, by a heap of cut neck cords and a stack of letters, all alike.
          text: Each regrets a death by fever. Six are addressed to families of people who have not yet been arrested.
          hides: Under the cords
          folk: Folding a tag into a letter
        - name: The long face
          needs: [outpost]
          draw: [1 boulder centre]
          seen: A **block** as long as a barge has been cut free on every side but the bottom. A chain with thirty anklets runs along it.
          text: The prisoners have undercut it further than the masters know. Three blows send it through the nearest wall.
          hides: In the undercut
          folk: Trying each anklet in turn
        - name: Askers' ward
          needs: [outpost]
          draw: [1 bed wall]
          seen: Sleeping **shelves** are cut in the rock. Over each, its owner has scratched the question that brought them here.
          text: Read together, for a turn and with <check int>, they rule out one of wall, canal and road as the purpose of the Work.
          hides: At the back of the highest shelf
          folk: Chiselling off a question
        - name: Tool smithy
          needs: [outpost]
          draw: [1 anvil centre]
          seen: Blunt **chisels** lie on one side of an anvil and sharp ones on the other. A board shows the outline of each.
          text: Twelve of those on the board are painted wood. The real ones are with the prisoners, who are waiting for a signal.
          hides: Under the anvil block
          folk: Counting the chisels
        - name: Air shaft
          needs: [outpost]
          draw: [1 rubble centre]
          seen: A coin of daylight lies on the floor, under a narrow **shaft**. The rock round it is polished by sitting.
          text: The hauling song comes down it, with the news. A thin person could climb out, with <thief climb>, and a shout would be heard.
          hides: On a ledge up the shaft
          folk: Standing in the light with closed eyes
        - name: Parcel store
          needs: [outpost]
          draw: [1 crate wall]
          seen: Opened **parcels** are heaped to the roof, all meant for people on the Work. The socks have been sorted by size.
          text: The guards steal them from the levy. There is a month's food for one, and a file baked into a loaf.
          hides: In a knitted cap
          folk: Slitting open a parcel
      dressing:
        - {id: tread, needs: [source], text: "The tread of thousands comes through the roof, and dust falls in time with it."}
        - {id: level, needs: [source], text: "A red line runs dead level along the wall, ignoring the floor."}
        - {id: bulge, needs: [source], text: "The outer wall bulges, and a glass slip has been stuck across the crack."}
        - {id: dust, needs: [outpost], text: "Stone dust lies over everything, printed with bare feet and the drag of a chain."}
        - {id: knock, needs: [outpost], text: "Somewhere, chisels are keeping the time of the hauling song."}
      traps:
        - name: The tipping basket
          needs: [source]
          seen: A taut **chalk line** crosses the way at shin height. A little earth trickles from the boards above it.
          text: Touching it lets down a ton of fill. Those beneath must <save dex> or take <damage 1d6> and be buried to the waist.
          avoid: Step over it, or cut it from well back.
        - name: The loose sledge
          needs: [outpost]
          seen: The floor slopes, and is greased. At the top a loaded **sledge** is held by one peg, with a rope that serves as a handrail.
          text: A pull on the rope draws the peg. All on the slope must <save dex> or take <damage 1d6>.
          avoid: Leave the rope alone, and keep to the dry edge.
      specials:
        - name: The speaking pipes
          needs: [source]
          draw: [1 machine wall]
          seen: Twelve copper **pipes** come out of the wall, each with a plug and a number. A slate of signals hangs beside them.
          text: They carry orders to the overseers above, and nobody has ever questioned one. The party can move any gang or guard, or call a day's rest. At each order after the first, there is one chance in three that an officer comes down to ask.
