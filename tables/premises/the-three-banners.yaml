premises:
  - name: the Three Banners
    tone: plain
    cast: {son: person he kin, daughter: person she kin, foundling: person she, chamberlain: person he}
    opening: >-
      The old queen is dead, and three heirs have each produced a will in her own hand. Her son has raised a red banner, her daughter
      a blue, and a ferry girl whom nobody had heard of a yellow, and every village, mill and robber must now wear one of the three.
      The crown is still with the body at <source>, where her guards have barred the doors.
    history: >-
      The queen reigned fifty years. In her last winter she withdrew to a hunting lodge with her chamberlain, <chamberlain>, and in one night he sent out three riders.
      One found <son>, who had fought her wars. One found <daughter>, who had kept her accounts. The third found <foundling>, the child of a dead eldest son,
      poling a ferry. All three wills are genuine.
    gains: Dyers, hired swords, younger sons, and anyone with a grudge against a neighbour of another colour.
    suffers: Those who live where two colours meet, and pay three taxes. Divided families. The hostages that each place has given for its word.
    rule: >-
      Everyone asks the party's colour. Wearing one gives <term advantage> in dealing with its people, and <term disadvantage> with the other two. Those who wear none
      pay <price 2> at every gate. Anyone caught carrying two is tried as a spy.
    source:
      name: Queen's Rest
      where: [wooded, high, open]
      seen: >-
        A low palace stands with every shutter closed and a bare flagpole. Three camps surround it, red, blue and yellow, each just out of bowshot
        of the others. The ground between has not been trodden for months.
      theme: palace
      tenants: queen's halberdier
    outpost: {theme: prison, tenants: turncoat}
    truths:
      - text: >-
          The queen is alive. She could not choose, so she gave out her death, meaning to watch for a month and see which heir behaved best. The news of the
          first battle gave her a stroke. She can move one hand. <chamberlain> has loved her all his life, and will not have it known what she did.
        endings:
          - name: Carry her out
            how: Get the queen past her own guards, and show her in all three camps.
            price: Four thousand have died of her experiment, and the country learns it. <chamberlain> takes poison.
            after: The banners come down. A speechless queen reigns behind a hedge of pikes, and three heirs wait to begin again.
          - name: Let her point
            how: Bring all three heirs to the bedside, unarmed, and let her lift her one good hand to choose.
            price: She asks the party's advice first, and takes it. Then she signs to them to smother her, so that the report of her death will be true.
            after: One heir reigns and two kneel, bound by what they saw in that room. All three would sleep better if the party were abroad.
      - text: >-
          The crown does the ruling. The founder's mind lives in it, and has replaced the minds of twelve wearers. It has governed very well. Tired of a frail body,
          it wrote three wills so as to get the strongest heir. When it slipped off, the dying queen woke, still the girl of twenty who had put it on, and begged <chamberlain> to bar the doors.
        endings:
          - name: Melt the crown
            how: Carry it to any forge without putting it on. Each night its bearer must <save wis> or put it on.
            price: Three centuries of good government go with it, and none of the heirs is half as able.
            after: The country is cut in three, under ordinary rulers who make ordinary mistakes. The roads are already worse.
          - name: Find it a willing head
            how: Tell the heirs the truth, and crown whoever still consents. <foundling> would, to stop the killing.
            price: That person is gone from the moment that it touches their hair.
            after: There is peace within a month, and it is just and lasting. The new monarch has the old queen's laugh, and does not know old friends.
      - text: >-
          In the famine year the queen pledged the realm to a foreign emperor for grain, to be handed over on the day that her successor is crowned. Everyone now living
          ate that grain. She wrote three wills so that there should never be a coronation, and expected a lawsuit. <chamberlain> secretly helps whichever side is losing.
        endings:
          - name: Leave the throne empty
            how: Show the bond to all three heirs, and have them swear to govern as the dead queen's stewards.
            price: Each must tell an army that its dead won nothing. <son> is murdered by his own captains.
            after: The dead queen reigns in name, so the debt never falls due. The emperor's envoy takes a house in <near>, and is patient.
          - name: Burn the bond
            how: Destroy the emperor's bond before his envoy, and crown an heir with the other two as marshals.
            price: The debt was honest. The emperor comes to collect it, with thirty thousand men.
            after: The three banners fly over one army. Every settlement is digging a ditch, and no foreigner will lend a penny.
    endings:
      - name: Make a monarch
        how: Bring the crown out of <source>, hand it to one heir, and help to win the battle that follows.
        price: The other two go to the block, and the party has settled nothing that the queen's guards were hiding.
        after: One colour flies everywhere. Those who wore the others have lost their land, and blame the party.
    clock:
      - {day: 12, deed: "All three heirs demand the year's tax from <near>, which has already paid it twice.", sign: "Three sets of collectors have been through <near.name>, and the last took the seed corn.", effects: {dear: <near>}}
      - {day: 40, deed: "<foundling>, the Yellow heir, promises an end to rents. The labourers of <near> put on yellow and turn out their ruler.", sign: "The poor have risen in <near.name>, with straw in their hats, and broken open the hall.", effects: {depose: <near>}}
      - {day: 90, deed: "Red and Blue fight a great battle, which settles nothing. Its deserters take to the roads round <home>.", sign: "Two thousand fell in a day, and neither side has won. No carter will leave <home.name>.", effects: {close: <home>}}
      - {day: 140, deed: "The heirs meet under truce. A dropped cup is taken for a signal, and all three barely get away.", sign: "The peace talks ended in knives. No side is taking prisoners now, and <home.name> is laying in for a siege.", effects: {dear: <home>}}
      - {day: 190, deed: "None of the heirs can pay an army, so each gives the soldiers leave to feed themselves round <home>.", sign: "Foragers of all three colours are out round <home.name>. Farmers keep three ribbons by the door, and a child on the roof.", effects: {roam: <home>}}
      - {day: 240, deed: "A beaten army falls back through <near>, and fires it so that it can shelter no other.", sign: "<near.name> has been burnt. Each colour says that one of the others did it.", effects: {burn: <near>}}
      - {day: 285, deed: "Camp fever goes through all three armies, and the sick are left at <home>.", sign: "The barns of <home.name> are full of sick soldiers, laid out without regard to colour. Carriers will not come near.", effects: {dear: <home>}}
      - {day: 325, deed: "<son>, the Red heir, is killed on the steps of <source>. His captains divide the army, and each claims the throne.", sign: "The Red heir is dead, and there are seven banners now.", effects: {kill: <son>}}
      - {day: 360, deed: "No army is left that could take the crown from <source>. The captains meet, and draw lines on a map. The kingdom is at an end, and each of them is a prince with a toll bar.", sign: "The war is over, and nobody has won. There is a new border every ten miles, and the old queen is still unburied."}
    hooks:
      - >-
        <home> swore to one heir and gave six children as pledges, and then had to swear to another. The children are at <outpost>, <outpost.way>, whose gaolers have not
        heard yet. Their parents need strangers, who belong to no side, to get there ahead of the news.
      - >-
        Three heralds are lodged in <home>, each waiting for its answer. <home.ruler> has put them off by asking to know which will was written last, and must now be seen
        to find out. The rider who carried one of them lives in <near>, <near.way>. The party may have beds, mules and a pass from each herald.
    bans: [coronation, pretender, rightful heir, the queen]
    pieces:
      world-names: [{id: thirds, text: the Riven Realm}, {id: bequest, text: the Queen's Leavings}, {id: crownless, text: the Crownless Country}]
      landmarks:
        - name: the Three Proclamations
          needs: [faint]
          text: Three notices are nailed to one post, red, blue and yellow. Each says that the old queen is dead, that the writer is her only heir, and that it is death to read the other two.
          do: Each bears a facsimile of that heir's will. Comparing them takes <check int>, and shows the same handwriting and the same date. The queen wrote all three on one night.
        - name: the Painted Cairn
          needs: [faint]
          text: This cairn is repainted by the riders of whichever heir to the throne passed last. A chipped corner shows red, blue and yellow in layers as thick as a thumb.
          do: The top coat of paint tells who holds the district today. Repaint it, and the next patrol of that colour rides in carelessly and unsaddles.
        - name: the Halved House
          needs: [faint]
          cast: {mother: person she}
          text: A cottage has been walled down the middle, one door red and one blue, by brothers who back different heirs to the crown. Their mother, <mother>, cooks outside and passes a bowl in at each. She begs travellers to hide her sons' swords before the next muster.
        - name: the Swearing Stone
          needs: [faint]
          text: Three lanes of rope lead away from a flat stone, under three banners. The whole district was marched here, and each person had to walk down the lane of one of the dead queen's heirs. Families who parted here have not spoken since.
        - name: the Queen's Last Statue
          needs: [faint]
          text: The late queen stands in stone, still draped in black. Her three heirs' followers have each tied a rope to her, red, blue and yellow, and tried to drag her to their own ground. One arm has been torn off, and lies where it fell.
        - name: the Triple Toll
          needs: [faint]
          text: Three barriers cross one path within a hundred yards, each collecting for a different heir to the throne. The tollmen are local, and share a fire. Their weapons are stacked well apart.
          do: Each takes <price 1>. For a hot meal they tell where all three armies are, since each warns the others when his own side is coming.
        - name: the Neutral's Chimney
          needs: [faint]
          text: A chimney stands among charred beams. The board nailed to it reads WOULD NOT SAY WHO IS THE QUEEN'S HEIR, and has been signed in red, in blue and in yellow.
          do: The owner lives in the cellar, and hides anyone who comes wearing no colour. There is room for six and a mule.
        - name: the Cousins' Grave
          needs: [faint]
          text: Nineteen men of one parish lie under one mound, having met here in the service of three rival heirs. Their widows have sewn the red, blue and yellow sashes into a single pall, and pegged it down.
        - name: the Straw Muster
          needs: [faint]
          text: Labourers drill with flails, a wisp of yellow straw in every hat. Their flag shows a ferry pole and a crown. They say that the queen's true heir has blisters, and that the other two shall hear of it.
          do: Drill them for a day, and 1d4 will follow the party on any errand for the Yellow heir, <foundling>. They will break and run from horsemen.
        - name: the Dyer's Pits
          needs: [faint]
          text: Three pits steam side by side, red, blue and yellow, one for each claimant to the throne. Whole households queue with their coats. An army has just moved into the district, and nobody dares to be seen in last week's colour.
          do: A coat is dyed for <price 1>. For <price 10> the dyer lines it in a second colour, and will name the buyer to any patrol that threatens him.
        - name: the Herald's Pole
          needs: [faint]
          text: A herald's blue tabard hangs on a pole, full of red-fletched arrows. The summons pinned to it calls on all true subjects to own the queen's daughter, and to give up her brother and the ferry girl.
        - name: the Coiner's Stump
          needs: [faint]
          text: An anvil stands abandoned among spoilt pennies. The dead queen's head has been overstruck with those of her three heirs, one on another, until no face can be made out.
          do: An hour's search turns up <coins 15> and a die for each heir. Anyone caught with one heir's die by another heir's soldiers is hanged.
        - name: the Empty Assize
          needs: [faint]
          text: A judge's chair stands under a rotting canopy. A notice says that no court will sit until one of the dead queen's three heirs is crowned. A man has been hanged from the canopy, untried, and his accusers are ploughing his field.
        - name: the Lookout's Ladder
          needs: [faint]
          text: A boy sits on top of a tall ladder, watching for soldiers. Below him a farm keeps three flags ready folded, one for each heir to the throne, to hoist whichever he calls down.
          do: His sight is failing, and he has told nobody. A wrong flag will get the farm burnt. Take his place for a day, or find him a lens, and the farm will hide the party from anyone.
        - name: the Exchange Ground
          needs: [middle]
          text: Three white lines make a triangle on the ground. The armies of the three heirs trade prisoners here, and the rates are chalked on a slate. One knight is worth thirty ploughmen. Mothers wait behind each line to see who is brought out.
          do: Any captured companion can be bought back here for <price 40>, or for one prisoner of the right colour. Nobody draws steel inside the lines.
        - name: the Barefoot Hospital
          needs: [middle]
          text: Wounded men lie in rows under sailcloth. The nurses strip every one at the gate and burn his colours, and no patient may say which heir he fought for. A red rag has been hidden under one mattress.
          do: Anyone who gives up their badge and weapons at the gate is nursed for up to a week, and heals twice as fast. The man who hid the red rag is listing the other patients for the Red army.
        - name: the Field of Ribbons
          needs: [middle]
          text: A battle was fought here in rain, and the cheap dye ran. The dead of all three heirs are the same muddy purple. Families go along the rows, turning up collars to look for their own stitching.
        - name: the New Earl's Seat
          needs: [middle]
          cast: {earl: person he}
          text: A herdsman's hut has a new coat of arms on the door. <earl> guided the army of the dead queen's son against his own neighbours, and was given their land. He has thirty empty farms, and does not go out after dark.
        - name: the Lodging of the Envoys
          needs: [middle]
          text: Foreign ambassadors have camped in a neat square, waiting to learn which of the dead queen's heirs will be crowned. Their gifts stand under oilcloth. The envoy of a neighbouring emperor has floored his grey pavilion, and means to stay.
          do: They dine anyone with fresh news, and give a pass that all three colours honour for one journey.
        - name: the Slighted Tower
          needs: [middle]
          text: The armies of the dead queen's heirs have each pulled down a wall of this tower, to deny it to the others. Only the stair is left, eighty feet high. A family shelters under its lowest turn.
          do: From the top, the smoke of three camps marks <source>. The last ten steps take <check dex>, or the climber drops to a landing for <damage 2d6>.
        - name: the Wedding Bower
          needs: [middle]
          text: Tables for two hundred stand under dead garlands, red on the left and blue on the right. The match was to have reconciled the followers of two heirs to the throne. The guests fell on each other with the table knives, and the cloths are brown with it.
        - name: the Ferry Girl's Pole
          needs: [middle]
          text: An ash pole, worn smooth in two places, has been set upright and heaped with yellow flowers. The ferry girl who claims the throne left it here when she was given a sword. People fit their hands to the marks.
          do: Carry it to the Yellow heir, <foundling>, at <source>, and she sees the bearer alone. She would give a great deal to go home.
        - name: the Archers' Market
          needs: [middle]
          text: Children pull spent arrows from a battlefield, and sort them into three heaps by the colour of the feathers. The three heirs to the throne buy them back with bread, which is all that these children have to live on.
        - name: the Three Avenues
          needs: [strong]
          text: Three roads have been cut towards the <source.direction>, dead straight and a stone's throw apart, one for each of the dead queen's heirs to ride to the crown. They go through crops and cottages alike. The labourers who died on them are buried along the verges.
        - name: the Red Leaguer
          needs: [strong]
          text: Five hundred red tents stand in perfect lines. The queen's son sleeps in one no bigger than the rest, and can be seen at dusk going round the horses. A black ribbon is tied to his lance.
          do: He is <son>, the Red heir, and hears any old soldier. He asks only whether his mother spoke of him at the end, and lends twenty men to whoever can find out.
        - name: the Blue Chancery
          needs: [strong]
          text: Sixty blue wagons are drawn up in a ring, with lamps burning all night. The queen's daughter is trying to feed the whole realm from here. She has not yet had time to put on mourning.
          do: She is <daughter>, the Blue heir, and has a plan of the drains that lead into <source>. She trades the plan for a promise to report to her first.
        - name: the Yellow Fair
          needs: [strong]
          text: Ten thousand people are camped with their children and goats, under home-dyed yellow flags. They have come to see the ferry girl crowned, and have brought no food for the way home.
          do: Anyone may walk in. The cooks know a gap in the sentries round <source>, and show it to those who peel for a shift.
        - name: the Waiting Hearse
          needs: [strong]
          text: A black carriage twenty feet high has stood here since the queen's death was cried, because no heir will let another walk first behind it. The coffin in it is empty, and the plumes have rotted in the rain.
          do: Its driver has the right to go up to the doors of <source> each dawn and knock. For <price 20> he will hide four people in the carriage.
        - name: the Bowshot Ring
          needs: [strong]
          text: A band of arrows stands in the ground as thick as barley, curving away on both sides. It marks the range of the dead queen's guards, who shoot at anyone who nears her palace. One fox path goes through it.
        - name: the Mourners' Bench
          needs: [strong]
          text: The queen's old servants, turned out on the night that the doors were barred, sit in a row facing <source.direction>. They wear no colour but black. At the hour when she dined, they all stand up.
          do: Her laundress will say, to someone gentle, that the chamberlain, <chamberlain>, carried three wills out of the bedroom, and that no servant was allowed to see the body.
        - name: the Sashed Gallows
          tone: grim
          needs: [faint]
          text: Each of the three heirs to the throne has hanged a headman of this district for obeying one of the others. The three headmen hang side by side, in red, blue and yellow. The chain of office lies underneath, and nobody picks it up.
        - name: the Branding Shed
          tone: grim
          needs: [middle]
          text: Coats can be turned, so the three rival heirs' sergeants have begun branding their recruits on the cheek. A man sits outside this shed with all three marks. Each army pressed him in turn, and all three would now hang him as a deserter.
        - name: the Kneeling Stone
          tone: wondrous
          needs: [faint]
          text: This grey monolith has bowed to every true monarch since the realm began. All three heirs have been brought before it, and it bowed to none. It leans only a hand's breadth <source.direction>, and hums in the cold.
          do: Lay a hand on it and name a claimant. Once for each person, it shows this same view ten years into that reign, full of forts for the Red, granaries for the Blue, or unfenced fields for the Yellow.
        - name: the Queen's Swans
          tone: wondrous
          needs: [middle]
          text: Every swan in the realm belongs to the crown, and since the queen's death was cried they have all flown here. They stand in thousands on the open ground, silent, facing <source.direction>. The armies march round them.
        - name: the Loyal Inn Sign
          tone: wry
          needs: [faint]
          text: An alehouse called the Rightful Monarch has a three-sided sign on a spindle, with one of the queen's heirs on each face. On windy days the landlord has been arrested twice before lunch.
        - name: the Fourth Banner
          tone: wry
          needs: [middle]
          cast: {claimant: person he}
          text: A small green flag flies over a privy. <claimant> is nine hundredth in line to the throne, has worked out the casualty rate, and expects to succeed in about six years.
          do: He sells dukedoms at <price 2>. His chart of the royal family is the only accurate one in the country.
      situations:
        - name: The third rider
          needs: [faint]
          cast: {rider: person}
          seen: A horse with the old queen's brand is pulling a harrow. <rider>, who leads it, has a courtier's boots and turns away from strangers.
          twists:
            - needs: [truth-1]
              truth: <rider.first> carried one of the queen's three wills to its heir, and is hunted by the other two. An hour after the death was cried, <rider.he> heard the queen's stick rap for a servant, and has rightly guessed that the old woman is alive. <rider.first> wants an escort to <home>.
              outcomes:
                - {when: The rider is brought safe away, now: "The harrow stands idle. <rider> is an ostler in <home> under another name, and will draw the way to the queen's bedroom for the party."}
                - {when: The rider is sold to an heir, now: "The royal horse runs loose here. <rider> is in irons for saying that the queen lives, and the gaolers have begun to repeat it.", news: One of the old queen's riders has been chained up as mad.}
            - needs: [truth-2]
              truth: <rider.first> carried one of the queen's three wills to its heir, and is hunted by the other two. The queen gave it with her own hand, and asked only whether the heir was strong and likely to live long. She wore the crown in bed. It was the mind in the crown that spoke, choosing its next body. <rider.first> wants an escort to <home>.
              outcomes:
                - {when: The rider is brought safe away, now: "The harrow stands idle. <rider> is an ostler in <home> under another name, and has remembered that nobody ever saw the queen bareheaded."}
                - {when: The rider is sold to an heir, now: "The royal horse runs loose here. <rider> has sworn under the screws that two wills are forged, and will never hold a rein again.", news: One of the queen's riders has confessed to something.}
            - needs: [truth-3]
              truth: <rider.first> carried one of the queen's three wills to its heir, and is hunted by the other two. The queen timed the riders so that none should arrive first, hoping for an endless lawsuit, since the realm is forfeit to a foreign emperor once anyone is crowned. The rider knows of the timing but not the reason, and wants an escort to <home>.
              outcomes:
                - {when: The rider is brought safe away, now: "The harrow stands idle. <rider> is an ostler in <home> under another name, and recalls carrying letters to the emperor in the famine year."}
                - {when: The rider is sold to an heir, now: "The royal horse runs loose here. <rider> has vanished from a locked cell, and the emperor's agent is asking who else heard the story."}
        - name: The wrong flag
          needs: [faint]
          cast: {farmer: person she}
          seen: A farm flies blue, though all its neighbours fly red. <farmer> sits at the gate with a crossbow, very short of sleep.
          twists:
            - truth: Her son went as a drummer with the Blue heir's army, and she promised that he would see the flag when he came home. The Red army will fine the whole district for it, so the neighbours mean to burn her out <due>. They know that the boy is dead. None has been able to tell her.
              says: There's a nest of Blue spies <here.way>, by <here.landmark>.
              fact: False. It is <farmer>, alone, waiting for her son.
              deadline: {days: 9, now: "The farm is a black shell. <farmer> lives in the pigsty with the flag round her shoulders, and shoots at anything red.", news: They burnt out the woman with the blue flag.}
              outcomes:
                - {when: She is told about her son, now: "The pole is bare. <farmer> works her land in silence, and gives a bed and the boy's boots to anyone who is running from any army."}
                - {when: The neighbours are faced down, now: "The blue flag still flies. The neighbours have sold their oxen to pay the fine, and <farmer> asks every traveller about a drummer."}
        - name: The colour seller
          needs: [faint]
          cast: {seller: person}
          seen: <seller> has a tray of red, blue and yellow cockades, and offers to tell travellers which they will need for the next five miles.
          twists:
            - truth: The advice is good for the poor. The well dressed are sold the wrong colour, and a patrol strips them as enemies and pays <seller.first> a tenth. A bride's family went by an hour ago in yellow, with the dowry, straight towards the Red heir's soldiers.
              says: Ask the pedlar by <here.landmark>, <here.way>, what to wear. Never wrong.
              fact: Half true. <seller> misleads those who are worth robbing.
              outcomes:
                - {when: The wedding party is turned back in time, now: "The bride's uncle keeps the cockade tray here, honestly, and tells the party the day's colours for nothing. <seller> has joined a patrol, and describes them to it."}
                - {when: The party goes shares with the seller, now: "<seller> has a booth and a fur collar, and marks rich travellers for the party. A girl in a torn wedding dress is asking who the partners are."}
        - name: The queen's physician
          needs: [faint]
          cast: {doctor: person}
          seen: <doctor> is stitching a carter's leg with a gold instrument, under a hedge of old blankets. The case beside it has had a crest scraped off.
          twists:
            - needs: [truth-1]
              truth: <doctor.first> was the queen's physician, certified her death without seeing a body, and ran. She is in fact alive and bedridden. Each month a palace guard comes for ointment for her bedsores. This month he has not come, and the pot needs carrying to <source>.
              outcomes:
                - {when: The party undertakes to deliver the ointment, now: "<doctor> physics carters here, and gives the party each month's pot. It gets one bearer through the kitchen door of <source>."}
                - {when: The physician is made to speak publicly, now: "The blankets are trampled. <doctor> was called a liar by all three camps, and is hiding in a loft near by with a broken hand."}
            - needs: [truth-2]
              truth: <doctor.first> was the queen's physician. A mind lives in her crown, and had possessed her since she was twenty. When it slipped off at her deathbed, she screamed at the sight of her own old hands. <doctor.first> picked it up, heard it speak, and has longed ever since to go back and put it on.
              outcomes:
                - {when: The physician is talked out of returning, now: "<doctor> physics carters here, and has made the party a pair of lead-lined gloves. Whoever carries the crown in them cannot hear it."}
                - {when: The party takes the physician along, now: "The blankets hang empty. <doctor> loiters at the edge of the camps round <source>, knows every door, and cannot be trusted near the crown."}
            - needs: [truth-3]
              truth: <doctor.first> was the queen's physician, and kept her alive three years in great pain, at her own order. She had pledged the realm to a foreign emperor, to be handed over when her heir is crowned. His agent, who needs proof of her death, has offered a fortune for a signed certificate. <doctor.first> asks the party's advice.
              outcomes:
                - {when: The physician refuses the foreigner, now: "<doctor> physics carters here, poor and easier in mind, and treats the party for nothing. The emperor's agent watches from a distance."}
                - {when: The paper is signed and sold, now: "The blankets are gone. <doctor> has a house abroad, and the emperor's envoy needs only a coronation to claim the realm.", news: There are foreign troops gathering over the border.}
        - name: The pledge who walked home
          needs: [faint]
          cast: {boy: person he, town: settlement}
          seen: A boy of ten in a good coat is asleep in a ditch. A lead seal is wired round his wrist, stamped with three different marks.
          twists:
            - truth: <boy> was given by <town> as a hostage for its loyalty to one of the queen's heirs, and has escaped from <outpost> by the laundry drain. If he is missed at the count <due>, his sister, who is still inside, will be sold. He has not thought of that, and can show the way back in.
              deadline: {days: 12, now: "<boy> lives wild here and will not go home. His sister was sold to a baggage train when he was missed, and he will guide anyone who means the gaolers harm."}
              outcomes:
                - {when: He is smuggled back before the count, now: "The ditch is empty. <boy> is back in <outpost>, leaves the laundry drain unbarred, and has told the other children that the party is coming."}
                - {when: Both children are brought home, now: "The ditch is empty. <boy> and his sister are hidden in <town>, which has been declared forsworn and expects soldiers.", effects: {close: <town>}}
        - name: The two recruiters
          needs: [faint]
          cast: {smith: person he}
          seen: A red sergeant and a blue one each hold an arm of the same large young man. A noose hangs ready from the eaves. An old man watches from the door of a forge.
          twists:
            - truth: <smith> took the enlistment bounty from both heirs' armies, to buy medicine for his father, and will be hanged by whichever does not get him. The sergeants served together for twenty years and hate this. They would both swear to a death, given a convincing grave and <price 20> to put back in the chests.
              says: They're giving bounty money away by <here.landmark>, <here.way>. Nobody asks if you've had it before.
              fact: <smith> tried it, and is about to hang.
              outcomes:
                - {when: A death is faked for him, now: "A false grave stands by the forge. <smith> works at night, shoes the party's beasts for nothing, and passes messages between two friendly sergeants."}
                - {when: One sergeant is helped to take him, now: "The forge is cold, and an old man coughs in the house. <smith> is an army farrier, and the other sergeant, who was flogged for losing him, wants revenge on the party."}
        - name: The private parley
          needs: [middle]
          cast: {go: person she}
          seen: Two fine horses, one in red harness and one in blue, are tied behind a shepherd's hut. An old woman sits on the step, shelling peas.
          twists:
            - truth: <go> nursed the queen's son and daughter, the Red and Blue heirs, and has got their secretaries to meet inside. They have nearly agreed a peace, in which the realm is halved and the Yellow heir, <foundling>, is handed over to be beheaded. <go.first> has overheard that clause, and asks the party whether peace is worth one girl's life.
              secret: The draft treaty is hidden in her basket. Either army would mutiny at the sight of it.
              outcomes:
                - {when: The bargain is allowed to stand, now: "The hut is a post for couriers. Red and Blue keep a sour truce in this district and hunt Yellows together, and <go> speaks to nobody.", news: The Red and the Blue have been seen riding together.}
                - {when: The draft is carried to the Yellows, now: "The hut has been burnt. <go> lives among the Yellows, who pass the party through any of their lines, and the war is fiercer than before."}
        - name: The queen's supplies
          needs: [middle]
          cast: {carrier: person}
          seen: A mule with muffled hooves lies dead under its panniers. <carrier>, in plain black, is trying to lift both of them.
          twists:
            - needs: [truth-1]
              truth: <carrier.first> supplies <source> by night. Under the guards' biscuit are an invalid's jelly, a spouted cup, and lists of the war's dead, copied very large. They are for the queen, who is secretly alive and bedridden. <carrier.first> needs porters, and will not say whom the load is for.
              outcomes:
                - {when: The party carries the load in, now: "A mule's bones lie here. <carrier> passes each week, and will take the party as porters as far as the palace kitchen."}
                - {when: The load is shown in a camp, now: "Pickets watch this path. <carrier> has been taken, <source> is on half rations, and the camps are asking who in there needs a spouted cup."}
            - needs: [truth-2]
              truth: <carrier.first> supplies <source> by night. Under the guards' biscuit are wax for the ears, long tongs and metal files. The queen's crown speaks, and tempts her guards to put it on, and they are trying to destroy it. <carrier.first> needs porters, and will not say what the things are for.
              outcomes:
                - {when: The party carries the load in, now: "A mule's bones lie here. <carrier> passes each week, and gives the party ear wax and a place as porters as far as the palace kitchen."}
                - {when: The load is shown in a camp, now: "Pickets watch this path. <carrier> has been taken, and the guards of <source>, having no wax, sing all night to drown the crown's voice."}
            - needs: [truth-3]
              truth: <carrier.first> is leaving <source>, with <coins 200> in palace spoons for the Yellow heir, who is losing. The queen's chamberlain, <chamberlain>, pays whichever side is weakest, since the realm is forfeit to an emperor once anyone is crowned. <carrier.first> knows only that the silver prolongs the war, and asks whether to go on.
              outcomes:
                - {when: The silver is delivered, now: "A mule's bones lie here. The Yellows have new pikes, and <carrier> will bring the party to <chamberlain> as people who can be trusted."}
                - {when: The silver goes no further, now: "Yellow fugitives shelter here, unpaid and beaten. <carrier> is among them, and has heard that <chamberlain> is terrified that someone may win."}
        - name: The garrison that was not told
          needs: [middle]
          cast: {captain: person she}
          seen: A small stockade flies the old queen's own flag, the only one in the country. Carts and cattle are packed inside it to the gate.
          twists:
            - truth: <captain> refuses to choose among the queen's three heirs, and shelters three hundred refugees from them all. A column of the Red heir's army will be here <due> to make her submit. She has twelve men, and the column's guide could be bought or misled.
              says: The queen's still alive <here.way>, by <here.landmark>. I've seen her flag.
              fact: Only her flag. <captain> is sheltering people under it.
              deadline: {days: 14, now: "The stockade is a Red depot. Its refugees have been enlisted or turned out, and <captain> digs its latrines in chains.", news: The last of the old queen's flags is down.}
              outcomes:
                - {when: The column is turned away, now: "The queen's flag still flies, over five hundred people. <captain> gives the party shelter from all three colours, and news of their movements."}
                - {when: She is persuaded to declare on terms, now: "The stockade flies red. The refugees were let go with their cattle, and <captain>, now a colonel, will do the party one favour against orders."}
        - name: The other ferry girl
          needs: [middle]
          cast: {double: person she, keeper: person he}
          seen: A girl in a yellow cloak is touching the sick, in a tent, at a penny each. A man at the flap counts them in.
          twists:
            - truth: <double> is one of five doubles sent out to draw assassins from the Yellow heir, <foundling>. Her escort, <keeper>, makes money by selling her touch. A quiet stranger has hung back in the queue for three days. He is an assassin of the Blues, as she has guessed, and she begs the party to get her out of the cloak.
              says: The Yellow heir herself is by <here.landmark>, <here.way>, and cured my neck.
              fact: It is <double>, a decoy, and someone has come to kill her.
              outcomes:
                - {when: The girl is got away, now: "<keeper> sits in an empty tent, looking for another girl. <double> herds geese near by, and can still pass for the Yellow heir if the party needs it."}
                - {when: The assassin is taken in the act, now: "The tent is a shrine to a miraculous escape. <double> is trapped in the part for good, and has given the party the assassin's blue pass.", news: They tried to knife the Yellow heir and the blade turned.}
        - name: The keeper of the rolls
          needs: [middle]
          cast: {scholar: person}
          seen: A cart of old books has lost a wheel. <scholar> is standing over it with a rake, keeping off soldiers who want kindling.
          twists:
            - needs: [truth-1]
              truth: <scholar.first> saved the queen's library, and has found the last book that she borrowed. It is a tale of a king who shams dead to try his children. In the margin she wrote A MONTH SHOULD DO, for she has shammed her own death. Six cold soldiers mean to burn the books by nightfall.
              outcomes:
                - {when: The books are brought under cover, now: "<scholar> keeps the royal library in a dry cave here, answers any question of law or pedigree, and lends the party the book with the queen's note."}
                - {when: The party takes one book and leaves, now: "Burnt bindings lie round a cart. <scholar> sits among them, writing down from memory what can be saved, and will not speak to the party."}
            - needs: [truth-2]
              truth: <scholar.first> saved the royal letters, and has laid them in order. Twelve monarchs wrote differently as children, and in one same hand from the day of crowning, because a mind in the crown takes over each wearer. Six cold soldiers mean to burn the letters by nightfall.
              outcomes:
                - {when: The letters are brought under cover, now: "<scholar> keeps the royal papers in a dry cave here, and has made up a bundle of twelve that would convince any heir who read it."}
                - {when: The party takes a few and leaves, now: "Burnt bindings lie round a cart. <scholar> wanders the camps, telling people that there has only ever been one king, and is thrown crusts."}
            - needs: [truth-3]
              truth: <scholar.first> saved the treasury books, and cannot make the famine year balance. Nine hundred shiploads of grain came from a foreign emperor, unpaid for. The queen pledged the realm itself for them, and cut out the page that says so. Six cold soldiers mean to burn the books by nightfall.
              outcomes:
                - {when: The books are brought under cover, now: "<scholar> keeps the treasury books in a dry cave here. Pen dents under the cut page show that the realm goes to the emperor when an heir is crowned."}
                - {when: The party takes one book and leaves, now: "Burnt bindings lie round a cart. <scholar> has been given a warm post by the emperor's envoy, and reports on who asks about grain."}
        - name: The sap
          needs: [strong]
          cast: {miner: person}
          seen: Fresh earth is heaped behind a blue tent, and behind a red one fifty paces off. Picks can be heard underground.
          twists:
            - truth: The Red and Blue heirs are both tunnelling into <source> for the crown. Each forced <miner> to plan its tunnel, and neither knows that the two join, a yard short of the cellars. They will slaughter each other when they meet. <miner.first> will let the party through ahead of them, in return for a way out of the country.
              outcomes:
                - {when: The miner is got away, now: "Both tents are struck, and both mouths filled. A third, known only to the party, opens under a flat stone and leads into <source>."}
                - {when: The two storming parties meet underground, now: "A long trough has sunk across the ground, with sixty men and <miner> beneath it. Each camp has doubled its sentries.", effects: {kill: <miner>}}
        - name: The halberdier's leave
          needs: [strong]
          cast: {guard: person he}
          seen: An old man in the queen's black livery is crawling away from the palace through the spent arrows, with a wooden toy in his teeth.
          twists:
            - needs: [truth-1]
              truth: <guard> has a grandchild in <near> whom he has never seen, and is slipping out of the palace guard for a night. He will lend his livery to someone who stands his watch. The duty is to turn a veiled invalid in bed every two hours. She is the queen, who is not dead.
              outcomes:
                - {when: Someone stands his watch, now: "A crawlway runs through the arrows. <guard> has seen his grandchild, is back at his post, and looks the other way for the party."}
                - {when: He is handed to a camp, now: "A wooden horse lies among the arrows. <guard> died without a word, and the palace guards now shoot without a challenge.", effects: {kill: <guard>}}
            - needs: [truth-2]
              truth: <guard> is deserting the palace guard, to go to his grandchild in <near>. The queen's crown speaks, and has been urging him to put it on. Last night he nearly did. He gives his livery to anyone who ties his hands and takes him away before he turns back.
              outcomes:
                - {when: He is taken to his family, now: "A crawlway runs through the arrows. <guard> lives in <near>, tied to the bed at night, and tells the party every post and password."}
                - {when: He is sent back to his post, now: "A wooden horse lies among the arrows. <guard> is chained in the palace cellar, and shouts that he has been chosen."}
            - needs: [truth-3]
              truth: <guard> is slipping out of the palace guard to see his grandchild in <near>. The guards know that the realm is forfeit to a foreign emperor once an heir is crowned, and have sworn that no head shall wear the crown. He will lend his livery to anyone who swears the same.
              outcomes:
                - {when: The party takes the oath, now: "A crawlway runs through the arrows. <guard> is back at his post, and will bring the party before <chamberlain> as friends."}
                - {when: He is handed to a camp, now: "A wooden horse lies among the arrows. <guard> died under questioning, saying that whoever wins will be the emperor's servant.", effects: {kill: <guard>}}
        - name: The heir who ran
          needs: [strong]
          seen: A young woman with calloused hands is sitting behind a rock, unbuckling a gilt breastplate. Horns are blowing in the yellow camp.
          twists:
            - truth: She is <foundling>, the ferry girl who is the Yellow heir to the throne. She has just learnt how many died for her last week, and is going home. Without her the Yellows will scatter, and be cut down on the roads by the other two armies. She knows it, and asks the party to tell her that it is not so.
              secret: She cannot read, and has never been told all that the queen's will says. It ends by begging her pardon for her childhood, and she would go back to her army if someone read it to her.
              outcomes:
                - {when: She goes back to her army, now: "A gilt buckle lies behind the rock. <foundling> commands in earnest now, looks ten years older, and admits the party at any hour."}
                - {when: She is helped to disappear, now: "A gilt breastplate rusts here. <foundling> works a ferry under another name. Her captains parade a veiled girl, and are hunting those who know better.", news: The Yellow heir has taken to wearing a veil.}
        - name: The loyalty dinner
          tone: grim
          needs: [faint]
          cast: {elder: person he}
          seen: A hamlet's people are digging a pit, in their best clothes, with red ribbons on. Five neighbours in yellow sit roped together, watching.
          twists:
            - truth: The Red heir's army has told them to kill five Yellow neighbours <due>, or lose one in three of their own. <elder> picked the five, and put his own brother among them so that it should be fair. The Red officer will want to see bodies, but is squeamish, and will not look closely.
              deadline: {days: 5, now: "The pit is filled, and the hamlet has a Red safe-conduct nailed to its well. <elder> sleeps on the mound in all weathers."}
              outcomes:
                - {when: The officer is deceived, now: "The pit holds five dead from a battlefield. Five living people are under <elder>'s floor, and the hamlet will do anything for those who know it."}
                - {when: The hamlet is led to fight, now: "Half the roofs are burnt, and the pit holds a Red patrol. <elder> leads the survivors as outlaws, who owe the party everything and have nothing."}
        - name: The white hart
          tone: wondrous
          needs: [middle]
          cast: {page: person}
          seen: A white hart, tall as a gate, walks slowly by with a gold collar sunk in its neck. Three exhausted huntsmen follow on foot, in three colours.
          twists:
            - truth: The hart never stops growing, and comes to each rightful monarch to have its collar let out. It has refused all three heirs, and is choking. It keeps stopping in front of <page>, the huntsmen's kennel servant, who has a file but is terrified of being hailed as a fourth claimant.
              outcomes:
                - {when: The collar is cut off in secret, now: "The hart has gone back into the oldest part of the country. Its hoofprints fill with clear water, and lead the party to shelter whenever they are lost here."}
                - {when: The servant frees it before witnesses, now: "A white banner stands here, and a growing camp. <page> sits in the middle with the hart lying by, a fourth claimant, and badly needs friends.", news: The white hart has knelt to a kennel servant.}
        - name: The deciding vote
          tone: wry
          needs: [faint]
          cast: {voter: person he}
          seen: Three delegations with hampers are waiting outside a very small hovel. A sign on the door says STILL THINKING.
          twists:
            - truth: The parish voted on which heir to back, and tied three ways with <voter> still to come. He has since been given a roof, a cow and a set of teeth. He decided months ago, has forgotten which, and needs a fresh reason for delay.
              outcomes:
                - {when: He is given a new excuse, now: "<voter> has a second storey. His parish, being undecided, is the only one that nobody has burnt, and he shares the hampers with the party."}
                - {when: He is made to vote, now: "The parish has a flag, a garrison and two enemies. <voter> has had to give back the teeth, and blames the party indistinctly."}
      settlement-looks:
        - {id: streets, text: "<town> has split three ways over the dead queen's heirs. There is a red street, a blue street and a yellow one, with carts overturned between. They use the well at different hours."}
        - {id: doors, text: "Every door in <town> is wet with blue paint, for the queen's daughter. Her brother's red shows at the hinges, and a tub of the ferry girl's yellow is hidden behind the shrine, for the day when her army comes."}
        - {id: gate, features: [wall], text: "The gate of <town> asks one question, which is who should have the dead queen's crown. Red is her son, blue her daughter and yellow the ferry girl. Those who answered wrongly are roped along the wall."}
        - {id: men, text: "No one between fifteen and fifty is left in <town>. Three heirs to the throne have recruited here, and each house shows a red, blue or yellow rag for everyone who went. Many show two colours."}
        - {id: frame, text: "The old queen's portrait has been taken down in <town>, and the frame hangs empty over the market. Pictures of her three heirs stand under it with their faces to the wall. People wait in the square all day for news of the war."}
      streets-by-day:
        - id: colour
          text: Three ruffians in red have stopped a pedlar, and found blue and yellow in his pack. He only sells ribbon, but two rival heirs' colours make him a spy. They are throwing a rope over a beam.
        - id: recruiters
          text: Recruiters for two rival heirs stand in <square>, and each offers the party <coins 20> a head. Whichever is refused will name them to his side's patrols.
        - id: funeral
          text: A mother is following two coffins, one under red and one under blue. Each side has sent men to stop the other from being buried. She asks for bearers.

      streets-by-night:
        - id: painters
          text: A family is repainting its door in the dark, in the colour of whichever royal heir won today's battle. They pay <coins 5> to learn which that is, and will act on whatever they are told.
        - id: courier
          text: A rider slides off her horse with an arrow in her, and holds out a letter sealed in yellow. It gives the Yellow heir's line of march. Either of the other claimants would pay <coins 80> for it.

      products:
        - name: turncoats
          text: A tailor in <town> makes a coat that is red outside and blue within, with a yellow lining to the hood, at <price 25>. Changing takes a round. Any of the three heirs would hang its owner as a spy.
        - name: dye
          text: Red, blue and yellow, the colours of the three heirs to the throne, are <price 3> a pot in <town>. No other colour can be had, and undyed cloth is stared at.

      troubles:
        - id: oaths
          text: <town.ruler> has secretly sworn <town> to all three of the queen's heirs, and each is sending an officer to take command <due>. They will fight in the street unless two of the written oaths are stolen back from the couriers, who left this morning.
          deadline: {days: 15, now: "Three heirs' officers met in <town> and fought it out from house to house. The market is wrecked, and the one who swore to them all has been thrown out.", effects: {depose: <town>, dear: <town>}}
          outcomes:
            - {when: Two of the oaths are recovered, now: "<town> has one colour and a small garrison. <town.ruler> knows what the party could tell, and refuses them nothing."}
            - {when: The triple oath is made public, now: "<town> has thrown out its ruler and shut its gate on all three heirs. It is short of everything, and mans its wall in shifts.", effects: {depose: <town>}}
        - id: list
          cast: {informer: person}
          text: Whichever of the three royal heirs holds <town>, someone gives its captain a list of the other two's friends. Nine have been taken. <informer>, the chandler, writes them all, and has bought each victim's field. The neighbours suspect the schoolteacher.
          outcomes:
            - {when: The chandler is exposed, now: "<informer> was put down the well, by people of all three colours. Nine fields have gone back to nine families, any of whom will hide the party.", effects: {kill: <informer>}}
            - {when: The party dictates the next list, now: "<informer> denounces whomever the party names, and keeps a copy. The schoolteacher has been stoned out of <town>."}
        - id: taxes
          cast: {reeve: person}
          text: <town> has paid the crown's tax to the queen's son and again to her daughter, and now the third heir's people want it. All that is left is the seed corn, which <reeve> has hidden and is being beaten for. The first two payments are lying, lightly guarded, at <outpost>.
          outcomes:
            - {when: The tax is found elsewhere, now: "<town> has paid all three heirs and sown its fields. <reeve>, who walks with a stick, keeps a room and a sack of meal for the party."}
            - {when: The seed corn is given up, now: "The fields of <town> are bare, and bread is carried in from outside. <reeve> tells everyone who it was that talked.", effects: {dear: <town>}}
        - id: wounded
          cast: {healer: person she}
          text: After the heirs' last battle, <healer> took in a Red, a Blue and a Yellow, and has them in one loft. <town> will be fired if any army finds its enemies here. All three can now stand, and each fears that the first to leave will bring soldiers. She wants them escorted away at the same hour.
          outcomes:
            - {when: All three are got away together, now: "The loft is empty. <healer> has a friend in each of the three armies, and a word from her gets the party past one sentry of any colour."}
            - {when: Two are handed over to the third's side, now: "<town> has a garrison and a letter of thanks. Two graves lie behind <healer>'s house, and she will not treat the party for any money."}
        - id: charter
          cast: {old: person, new: person}
          text: The queen's son has granted the mill of <town> to <old>, and her daughter has granted it to <new>. Each has chained the wheel. The third heir says that it belongs to everyone, and a hungry crowd is coming round to her view.
          outcomes:
            - {when: The two are made partners, now: "The mill of <town> turns, under both flags. <old> and <new> each shield it from their own side's foragers, and both feed the party."}
            - {when: The crowd takes the mill, now: "<town> grinds for nothing and wears yellow. <old> and <new> have each gone to fetch soldiers, who are stopping carts on the road.", effects: {close: <town>}}
      residents:
        - {id: seamstress, job: flag-maker, text: "<them> sews banners for all three heirs, and can tell from the orders where each will march next. <them.first> trades this for news of a husband, last seen in blue."}
        - {id: taster, job: cook, text: "<them> tasted the old queen's food for twenty years, knows the kitchen way into <source>, and wants someone to lay a honey cake beside her for a faithful servant's sake."}
        - {id: ferryman, job: boatwright, text: "<them> brought up the Yellow heir, <foundling>, as an orphan of no account, and has not been let near her since. <them.first> wants her dead father's ring put into her own hands, and she will hear whoever brings it."}
        - {id: tutor, job: schoolteacher, text: "<them> taught the queen's warring children, <son.first> and <daughter.first>, their letters, and keeps a treaty that they signed at six and eight, never to fight again. <them.first> believes that either would weep to see it. The son would, and would grant its bearer a day's truce."}
      rumours:
        - {id: forged, text: "Two of the wills are forged. It only wants somebody to ask the chamberlain which.", fact: "False. The queen wrote all three, as <chamberlain> knows."}
        - {id: crown, text: "Whoever gets the crown out of <source>, <source.way>, can name their price to any of the three.", fact: "True. Her guards have held it against three armies."}
        - {id: poison, text: "Her own children poisoned her between them, and then fell out over the spoils.", fact: "False. Neither <son> nor <daughter> was let into <source> all that winter."}
        - {id: window, needs: [truth-1], text: "The queen's ghost is carried to a window at <source> every evening, to look at the camps.", fact: "Half true. It is the queen herself, alive."}
        - {id: lead, needs: [truth-1], text: "My brother's a plumber, and nobody ever sent for lead for her coffin.", fact: "True. The queen is alive, at <source>."}
        - {id: changed, needs: [truth-2], text: "She was a giddy, singing girl until they crowned her. Her father was the same. The cares of it change them.", fact: "Wrong about the cause. A mind in the crown, now at <source>, took over each of them."}
        - {id: founder, needs: [truth-2], text: "She once thanked my gran for something that our family did two hundred years ago, as if she'd been there.", fact: "True. The first king's mind lives in the crown, and spoke through her."}
        - {id: grain, needs: [truth-3], text: "Say what you like, she fed us in the famine. The emperor sent all that grain out of pure respect.", fact: "False. She pledged the realm for it. The bond is at <source>."}
        - {id: luck, needs: [truth-3], text: "Whichever side's losing always finds a bag of silver. Somebody up there doesn't want it over.", fact: "It comes from <chamberlain>, who dares not let anyone win."}
      weather:
        - {id: rain, text: "Steady rain. Cheap dye runs, and by noon it is hard to tell anybody's side."}
        - {id: calm, text: "Not a breath of wind. Banners hang straight, and riders must come very close to learn whose they are."}
        - {id: smoke, text: "A brown haze from the <source.direction>, smelling of three armies' cooking fires."}
        - {id: clear, text: "Hard, clear air. Signal mirrors wink on the skyline, and are answered."}
      monsters:
        - name: turncoat
          plural: turncoats
          kind: folk
          tags: [talks, raider]
          hd: 1
          ac: 7 [12]
          morale: 6
          number: 1d4+1
          lair: 2d4+2
          where: [land, underground]
          look: A soldier whose coat has been unpicked and resewn so often that it is mostly thread.
          special: Surrenders when first hurt, and fights for the captor until the odds change. The first blow on turning traitor again is at <attack +2>.
          want: To be on the winning side on the last day.
          doing: [Sewing on a different badge, Going through a dead comrade's pack, Burying a flag where it can be found again]
          clues: [Snippets of red and blue thread, A cockade pushed under a stone]
          fresh-clues: [A voice asking who goes there and giving no side, A whisper that the strangers have not been seen in any colours]
          sounds: [dice in a helmet, low voices trading news of a battle]
          alarm: Offer to change sides, and get behind the intruders.
        - name: queen's halberdier
          plural: queen's halberdiers
          kind: folk
          tags: [talks]
          hd: 3
          ac: 4 [15]
          morale: 11
          number: 1d4
          lair: 2d4
          where: [land, underground]
          needs: [strong]
          look: A grey-headed guard in black velvet, let out at the seams long ago and now hanging loose.
          special: Two side by side strike first against anyone who comes at them. They will not raise a weapon to a person in full mourning.
          want: To carry out the last order, and then to be told that it was right.
          doing: [Standing watch and swaying with hunger, Dividing one biscuit exactly, Brushing a threadbare sleeve]
          clues: [A scrap of black velvet, Butt marks of a polearm at even paces]
          fresh-clues: [Two pairs of feet in step, A whispered password and an old man's cough]
          sounds: [a slow march, steel grounded on stone]
          alarm: Fall back by pairs, and hold each doorway in turn.
        - name: false herald
          plural: false heralds
          kind: folk
          tags: [talks, thief]
          hd: 2
          ac: 7 [12]
          morale: 7
          number: 1d3
          lair: 1d4+3
          where: [land]
          never: [strong]
          look: A robber in a dead herald's tabard, with a trumpet and a beautiful voice.
          special: Asks which heir the hearers serve, claims to speak for a rival, and sentences them for treason. Hirelings must <save int> or lay down their weapons. Is exposed if asked whose arms are on the tabard.
          want: Goods forfeited for treason, without a fight.
          doing: [Reading aloud from a blank scroll, Sponging blood out of a tabard, Cutting a false seal]
          clues: [A traveller's trunk emptied and marked FORFEIT, Drips of three colours of wax]
          fresh-clues: [A cracked trumpet call, Someone crying for silence]
          den:
            name: the Mummers' Court
            seen: A painted pavilion flies a royal banner. From the side it is only one wall of canvas, with a players' wagon behind.
            truth: <them> were actors until the war closed the fairs. Posing as a royal court, they have robbed six hamlets. One can pass for the Red heir, <son>, well enough to fool his sentries, and will do it for the party in return for mercy.
            signs:
              - A family sits by the way, stripped to their shirts for treason by a court that has since vanished.
              - A gold chain of office lies in the mud. It is painted rope.
              - A proclamation on a post is written on the back of a playbill.
            says: The heir himself is holding court <here.way>. He took our candlesticks with his own hand.
        - name: rag shrike
          plural: rag shrikes
          kind: bird
          tags: [flier, man-eater]
          hd: 1
          ac: 7 [12]
          morale: 7
          number: 1d4
          lair: 2d4
          where: [land]
          look: A grey, hook-billed bird as big as a goose, which has learnt from the battlefields that bright cloth means meat.
          special: Attacks only those who wear a colour. On a hit it tears off the badge, so that patrols no longer know its victim for a friend.
          want: Ribbons for its nest, and whatever is under them.
          doing: [Tugging at a sash, Hanging a strip of something on a spike, Following a drum]
          clues: [Red and yellow threads in a pellet of bone, A banner pecked to a fringe]
          fresh-clues: [A harsh call very like a bugle, A ribbon drifting down from overhead]
          den:
            name: the Ribboned Crag
            seen: A stack of rock flutters from top to bottom with red, blue and yellow, like a fairground.
            truth: <them> have woven their nests from the sashes of three armies' dead. Anyone in undyed clothes can climb unharmed. Among the rags are a courier's satchel with this month's Blue passwords, and the Red life guard's standard, for which the Red heir, <son>, would give a knighthood.
            signs:
              - A dead courier is untouched except where his sash was.
              - A scarecrow in a soldier's coat has been torn to pieces. One in sacking stands beside it.
              - A cockade is spiked on a thorn, with an ear.
            says: There's a great army camped <here.way>. You can see the flags for miles, but they never light a fire.
      encounters:
        - {id: patrol, who: soldier, number: 1d4+1, doing: "Asking everyone which heir they are for, with cloaks held shut over their own colours", clues: ["A torn cockade, trodden in", "A traveller ahead, tearing off a badge"]}
        - {id: petition, who: pilgrim, number: 1d6, doing: "Carrying a burnt village's plea for protection to any heir to the throne who will hear it", clues: ["A goose feather and a spill of ink", "Voices asking a shepherd about the last battle"]}
        - {id: ribbons, who: pedlar, number: "1", doing: "Carrying letters between brothers in three heirs' armies, sewn into a coat", clues: ["Tracks that circle wide of every sentry post", "A rustle of paper at each step"]}
        - {id: commission, who: bandit, number: 1d4+1, doing: "Robbing travellers in the name of an heir, with a real commission to show for it", clues: ["An emptied trunk, with a loyal slogan chalked on it", "Armed men in rags, under a new flag"]}
        - {id: changing, who: turncoat, number: 1d4, doing: "Leaving one heir's army for another, with their own officer bound, to buy a welcome", clues: ["A line of badges dropped one by one", "A gagged man trying to shout"]}
        - {id: shrikes, who: rag shrike, number: 1d3, doing: "Mobbing a standard-bearer who will not let go", clues: ["Shreds of silk along the ground", "Screeching, and a boy shouting an heir's name"]}
      factions:
        - name: the Red Lances
          id: reds
          members: soldier
          member: red lancer
          special: Strikes first when mounted, and never leaves a wounded comrade.
          cast: {town: settlement}
          seen: The old queen's border army, sunburnt and scarred, in red sashes. They follow her son because he has slept in the same mud.
          leader: <leader> is marshal to <son>, has twice carried him off a field, and does his killings without telling him.
          want: The crown for <son>, and a farm for every veteran.
          quarrel: <rival> sat warm at home while the Lances bled, and now presume to say who shall reign.
          offer: A horse each and a captain's commission, for bringing <chamberlain> out of <source> able to talk.
          seat:
            name: the Red Horse Lines
            seen: Three hundred horses are picketed inside a square ditch. The sentries are awake, and the gallows is for their own looters.
          steps:
            - {deed: "They take every sound horse in <town>, to mount their recruits.", sign: "The Reds have had the horses from <town.name>, and goods go there on people's backs.", effects: {dear: <town>}}
            - {deed: "They patrol the country round <home>, stopping all who wear another colour.", sign: "Red lancers are on the roads round <home.name>, searching packs for ribbons.", effects: {roam: <home>}}
            - {deed: "They occupy <town>, for a base.", sign: "The red banner is up over <town.name>, and there is a trooper in every bed.", effects: {take: <town>}}
            - {deed: "<leader> hangs the ruler of <town> for writing to the other heirs, and tells the Red heir afterwards.", sign: "The Reds have hanged the ruler of <town.name>, with a letter pinned to the body.", effects: {kill: <town.ruler>}}
            - {deed: "They storm <near>, to cut the other camps off from their bread.", sign: "<near.name> has fallen to the Reds, after two days of ladders.", effects: {take: <near>}}
            - {deed: "They proclaim the queen's son, <son>, king without the crown, and share out the land round <home> among the veterans.", sign: "Red troopers are pacing out the fields of <home.name>, and the owners are to stay on as hands.", effects: {take: <home>}}
          agents:
            - A one-legged sergeant of <us> buys drinks for the young, and shows them where the queen's son bound up the stump with his own sash.
            - A horse dealer here counts every stable for <us>, and has left a friend's mare off the list.
          signs:
            - A looter in a red sash hangs from a tripod of lances. What he stole has been left at the farm gate.
            - A field has been paced out and pegged, with a trooper's name on each peg.
            - Hoofprints run four abreast, and turn aside round a patch of young crops.
          doing: [Walking their horses to spare them, Tearing down a blue notice, Teaching a ploughboy to hold a lance]
          clues: [A cast army horseshoe, A red thread on a thorn]
          fresh-clues: [Bits jingling in time, Pennons showing above a rise]
          says: The Reds are camped <here.way>, by <here.landmark>, and so starved that they're eating their horses.
          fact: It is the seat of <us>, who put that story about.
        - name: the Blue Seals
          id: blues
          members: soldier
          member: blue bailiff
          special: Carries a warrant. Townsfolk who see it will not shelter or sell to the person named.
          cast: {town: settlement}
          seen: The judges, merchants and granary keepers of the old reign, with hired crossbows and blue ribbons. They follow the queen's daughter, who has done the real work for ten years.
          leader: <leader> is chancellor to <daughter>, has never seen a battle, and knows to a bushel how long each village can hold out.
          want: The crown for <daughter>, by hunger if that will save bloodshed.
          quarrel: <rival> are outlaws by a properly made order, and so is anyone who sells them a loaf.
          offer: A pardon for anything, and <coins 150>, for the original of either rival will.
          hall: <us> hold the granary, and give out bread each morning to those who will say the daughter's name.
          steps:
            - {deed: "They buy up the grain of <town>, and sell only to those who wear blue.", sign: "There is bread in <town.name> for blue ribbons, and for nobody else.", effects: {dear: <town>}}
            - {deed: "They call in the debts of the ruler of <town>, who had wavered.", sign: "The ruler of <town.name> has lost house and office for debt.", effects: {depose: <town>}}
            - {deed: "They stop the road from <near>, to starve the other heirs' camps.", sign: "Blue crossbowmen are turning back every cart out of <near.name>.", effects: {close: <near>}}
            - {deed: "They buy the gate of <town> from its watch, and enter without a blow.", sign: "The watch of <town.name> opened the gate by night, and the blue banner is up.", effects: {take: <town>}}
            - {deed: "<leader> pays a cook to poison the chief of <rival>, thinking it cheaper than a battle.", sign: "<rival.leader> has died after supper, and so have two pages and a dog.", effects: {kill: <rival.leader>}}
            - {deed: "They summon a parliament of their debtors to <home>, which declares <daughter> queen.", sign: "A parliament has met in <home.name>, with crossbowmen at the doors, and has named a queen.", effects: {take: <home>}}
          agents:
            - A collector for <us> lends to anyone, on easy terms, if they swear to support the queen's daughter.
            - A judge of <us> still holds court here, and has just found against her own side.
          signs:
            - A barn door is closed with a ribbon and a blue seal. Hungry people have not dared to break it.
            - A culvert has been mended, and a neat board says by whose order.
            - A list of outlaws is posted on a stake. The last name is that of a village.
          doing: [Counting a farm's sacks, Escorting a bread cart, Paying off foreign crossbowmen]
          clues: [A crumb of blue wax, Spilt grain that has been swept up again]
          fresh-clues: [Someone reading out a list, Crossbows being wound in turn]
      sides:
        - {id: both, text: "They have sworn to <reds> and to <blues>, and taken money from each. Both have now named the same day for them to march."}
        - {id: yellow, text: "They are for <foundling>, who once ferried <leader> for nothing on a bad night. They have a yellow flag hidden, and are waiting for her call."}
        - {id: split, text: "Half of them wear red and half blue, and they eat at separate fires. <leader> wears a cloak in all weathers, and has not slept properly since winter."}
        - {id: pledge, text: "Someone dear to <leader> is a hostage at <outpost>. They do whatever its latest master asks, and would turn in a moment."}
      contests:
        - name: The great seal
          cast: {finder: person she, knight: person, lawyer: person, prisoner: person he}
          summary: <finder> has the queen's great seal, which makes any paper law. <knight> wants it for the Reds and <lawyer> for the Blues. Either would first use it on the death warrant of <prisoner>, whom it could as easily pardon.
          ends:
            - at: wild
              name: The dairy
              seen: Cheeses are drying on a slab outside a hut. Each is stamped with a crowned woman on a throne.
              text: <finder> found the dead queen's great seal on a drowned courier, and marks her cheeses with it, not knowing what it is. Agents of rival heirs, at <two> and <three>, have seen them, and either might kill her for it. She would swap it for a cow, or for being left alone.
              says: I had a cheese from <here.way>, by <here.landmark>, with the dead queen's picture on it. It's an omen.
              fact: <finder> is stamping it with the great seal of the realm.
            - at: settlement
              text: <knight>, an officer of the Red heir, has a saddlebag of land grants that no veteran will trust without the dead queen's great seal, and fears a mutiny. <knight.first> has traced it to a dairy near <one.landmark>, and offers the first grant to whoever brings it.
            - at: wild
              name: The blue coach
              seen: A coach with a broken axle has been made into an office. Hired crossbowmen stand round it, demanding their pay.
              text: <lawyer> needs the dead queen's great seal, from near <one.landmark>, to raise a loan for the Blue heir's mercenaries before they turn to plunder. On top of the papers waiting for it is a death warrant for the man held at <four>.
            - at: wild
              name: The lock-up
              seen: A stone hut has one prisoner and one elderly gaoler. A new gallows stands beside it.
              text: <prisoner> told a crowd that they needed no monarch at all. The gaoler will neither hang nor free him without a paper under the dead queen's great seal, and has heard that <knight> at <two> has nearly found it. The prisoner's four children sleep against the wall.
          outcomes:
            - {when: The seal goes to one of the heirs, now: "One heir's orders now carry the great seal, and waverers obey them. <prisoner> has been hanged at <four>, and <finder> has a cow at <one>.", news: The great seal has been found., effects: {kill: <prisoner>}}
            - {when: The party seals a pardon and keeps it, now: "<prisoner> is free, and preaching at <four> to larger crowds. <knight> and <lawyer> have both learnt at <one> who has the seal, and are following."}
      valuables:
        - {id: medal, text: gold crowning medal, short: medal, worth: 2d6*10, origin: struck in advance for an heir who has not won, bulky: true}
        - {id: ring, text: jet mourning ring, short: ring, worth: 2d4*10, origin: one of sixty that the old queen ordered herself}
        - {id: cup, text: three-handled silver cup, short: cup, worth: 4d6*10, origin: made for the heirs' peace talks and dented there, bulky: true}
      magic-items:
        - name: the Waverer's Sash
          text: Each person who sees it takes it for their own side's colour. It fails for good if people of two sides describe it to each other.
          power: 2
        - name: the Queen's Stick
          bulky: true
          text: Rapped twice on the ground, it makes all who hear <save wis> or stand silent while the bearer says one sentence. It works once a day, and never twice on one person.
          power: 3
      edges:
        - {id: empire, where: [land], text: "The emperor's provinces, orderly and heavily taxed. He has recognised none of the three heirs, and is widening his roads."}
      builders:
        - name: The lodge of the living queen
          needs: [source, truth-1]
          names: [the Barred Palace]
          text: <founder> of <age> dug these halls for a summer retreat, with spyholes from which to watch the court.
          traces:
            - Three names head a slate of good and bad marks, which stops in mid-stroke.
            - Sheets have been hung to dry, far too many for the guards.
            - The tracks of a wheeled chair run through the dust.
          clue: A nurse's note reads ONE TAP IS YES. ASK HER, DO NOT TAKE.
          prize: the crown of the realm
          goal:
            name: The queen's bedchamber
            draw: [1 bed centre]
            seen: A tiny old woman lies in a great **bed**, with the crown by her hand. Lists of names cover the quilt. Her eyes open.
            text: She is the queen, alive but struck dumb, and taps once for yes. She gives the crown (<prize.worth>) to anyone who asks what she wants, and waits for the answer. Snatch it, and she pulls the bell for every guard. <chamberlain> stands between her and the door, with a fruit knife.
        - name: The lodge of the thinking crown
          needs: [source, truth-2]
          names: [the Barred Palace]
          text: <founder> of <age> dug these halls, and here the first king had a sorcerer put his mind into the crown.
          traces:
            - Twelve royal portraits have different faces and the same lifted eyebrow.
            - Plugs of candle wax lie about, each the shape of an ear.
            - A girl's lute has been kept dusted, with fifty-year-old strings.
          clue: Chalked by a guard, USE THE TONGS. STOP YOUR EARS. DO NOT ANSWER THE CROWN.
          prize: the crown of the realm
          goal:
            name: The queen's bedchamber
            draw: [1 bed wall, 1 cage centre]
            seen: The dead queen lies bareheaded, looking very young. Across the room a crown sits in an iron **cage**, among broken files.
            text: The crown (<prize.worth>) holds the mind of the first king, who speaks gently to each visitor. Whoever touches it with ears unstopped must <save wis> or put it on, and be possessed by him for good. <chamberlain>, who has deafened himself, writes warnings on a slate.
        - name: The lodge of the pledged realm
          needs: [source, truth-3]
          names: [the Barred Palace]
          text: <founder> of <age> dug these halls, and the queen received a foreign envoy here in the famine year.
          traces:
            - Pale patches show where the plate and pictures were, before they were sold.
            - An old grain sack with a foreign stamp has been folded like a relic.
            - A map has pins in three colours, and a note to keep them level.
          clue: In the queen's writing, READ WHAT IS UNDER IT BEFORE YOU LIFT IT.
          prize: the crown of the realm
          goal:
            name: The queen's bedchamber
            draw: [1 coffin centre, 1 table wall]
            seen: The crown rests on a lead **coffin**, weighting down a parchment with a grey seal. An old man is counting spoons into three heaps.
            text: The parchment is a bond that gives the realm to a foreign emperor when an heir is crowned. The old man, <chamberlain>, lets anyone read it, and then asks what they would do. Lifting the crown (<prize.worth>) without first unhooking the wire beneath it drops a grate across the room, for <damage 2d6>.
        - name: The house of pledges
          needs: [outpost]
          names: [the House of Pledges, Surety Hold, the Wards' Keep]
          text: <founder> of <age> made this a gaol. It now holds the children whom sixty places gave as pledges to one heir or another.
          traces:
            - Small heights are scratched on the wall, each with the name of a village.
            - A child's hopping game has been chalked here, with three crowns at the top.
            - A parcel from home has been opened, and only the letter left.
          clue: A child has scratched THE BOX HAS A BELL UNDER IT. HOLD THE CLAPPER.
          prize: a coffer of three heirs' taxes
          goal:
            name: The governor's office
            draw: [1 chest centre, 1 bench wall]
            seen: The smallest hostages sit along a bench, where the governor can see them. A **coffer** has three padlocks, in three colours.
            text: The coffer (<prize.worth>) stands on a sprung bell, which brings every gaoler unless a small hand reaches under to hold it. It also holds the oaths of sixty places. The children will help, if all of them are leaving.
      ruins:
        - id: barred
          needs: [source]
          text: On the night of the three wills, <chamberlain> turned out the servants and barred the doors.
          traces: [Gilt chairs have been broken up for firewood., "Three letters lie unopened on a tray, with red, blue and yellow ribbons."]
          rule: Every room has a spyhole behind a painted eye, and the guard watch through them. Covering the eye hides the room for a turn. They attack anyone who wears red, blue or yellow, and every trap is laid where an heir would walk. Servants' ways are safe.
          folk:
            - Changing the guard, too weak to lift their halberds
            - Boiling harness leather for broth
            - Taking turns at a spyhole in <there>
            - Begging for news of a son in the camps
          beasts:
            - Gnawing the funeral candles
            - Dragging a strip of black crape
            - Licking out an empty flour bin
        - id: turned
          needs: [outpost]
          text: It has changed sides five times without changing its garrison.
          traces: [The royal arms have been painted over so often that they bulge., Orders from two heirs to hang each other's pledges share one nail.]
          rule: The gaolers dread all three heirs, and obey anyone in an heir's colour who claims to be an inspector, for a turn, until they think to ask for papers. Faced with two colours at once, they bar themselves in. The children know every way through, and tell whoever wears none.
          folk:
            - Burning the last master's orders
            - Hurrying a file of children to <there>, to be counted again
            - Repainting a shield that is thick with old paint
            - Making a small boy repeat a new oath
          beasts:
            - Splashed with blue dye
            - Nesting in a heap of flags
            - Eating a crust that a child has left out
      entrances:
        - {id: kitchen, needs: [source], opening: door, text: "The great doors are nailed over with three summonses. Round the side, area steps lead down to a kitchen door with oiled hinges."}
        - {id: hatch, needs: [outpost], opening: gate, text: "An iron gate stands under a flagpole with three halyards. Parents have pushed toys and stockings through the bars."}
      tenancies:
        - name: The last guard
          needs: [source]
          kind: band
          who: <tenants.who> (<tenants.room>) hold the palace for <chamberlain>, on quarter rations. Most have sons in the camps outside.
          want: To let no heir in, and no word out.
          seat: Their captain, <tenants.leader>, grants one audience with <chamberlain> to anyone who wears no colour and brings true news of the guards' sons.
          lair:
            name: The captain's post
            draw: [1 table centre]
            seen: A **loaf** is marked out in days with thread. Halberds lean round it, each with a son's name and colour tied on.
            text: It is nearly all gone. A sack of food would be hard to refuse.
            hides: In three purses, red, blue and yellow, thrown over the wall and never opened
          token:
            seen: A chest of black **mourning cloaks** stands open, made for a procession that never set out.
            text: No halberdier will strike first at a person who wears one and walks slowly. Running spoils it.
          traces: [A belt has had four new holes made in it., A loophole is worn smooth where someone watches the red camp.]
          says: There's nobody alive in <dungeon>, <here.way>. It's only armour propped at the windows.
          fact: Half true. <tenants.who> are alive, and set up empty armour to look more numerous.
        - name: The gaolers
          needs: [outpost]
          kind: band
          who: <tenants.who> (<tenants.room>) draw wages from all three heirs for the same hostages, and move the children about for inspections.
          want: To sell all the children to the winning heir, and to learn in good time who that is.
          seat: Their governor, <tenants.leader>, sells any one child for <price 30>, and changes sides at once on convincing news of a great victory.
          lair:
            name: The governor's bedroom
            draw: [1 bed wall]
            seen: An heir's **portrait** hangs over the bed, and two more are pushed under it. A bag stands packed.
            text: The gaolers take the portrait as their orders for the day. Change it, and they wear that heir's colour until the governor notices.
            hides: In three drawers, each heir's wages apart, in case one must be given back
          token:
            seen: Three **account books** lie side by side, bound in red, blue and yellow.
            text: The same children are in each. Any heir who saw all three would hang the garrison, and <tenants.leader> will give a great deal to have them back.
          traces: [Small sashes in three colours hang ready on pegs., A gaoler has been carving a doll and hiding it from the rest.]
          says: Our children are being taught dancing and languages at <dungeon>, <here.way>. The letters all say so.
          fact: False. <tenants.who> write the letters.
      dungeon-hooks:
        - {id: date, needs: [source], text: "Each heir offers a barony for the crown. <daughter> has privately offered the same to know whether her mother was alone at the end."}
        - {id: swap, needs: [outpost], text: "The ruler of <near> sent a servant's child as a pledge, in place of an heir. The servant has saved a year's wages, and knows where the drain comes out."}
      rooms:
        - name: Writing closet
          needs: [source]
          draw: [1 table wall]
          seen: A **desk** holds one split pen, three stubs of wax and a candle burnt to the socket.
          text: The blotter shows all three of the queen's wills, backwards, in one hand. It proves that none is forged.
          hides: Behind the ink drawer
          folk: Dusting round the pen without moving it
        - name: Old nursery
          needs: [source]
          draw: [1 chest corner]
          seen: Two wooden swords lie on a **toy chest**, one red and one blue. A third, older, has been wrapped in crape.
          text: They belonged to the queen's children, and the eldest is dead. The Red or Blue heir will grant a day's truce to whoever brings the one of that colour.
          hides: Under the toy soldiers
          folk: Mending a hobby horse
        - name: Presence chamber
          needs: [source]
          draw: [1 throne far-wall]
          seen: A plain **throne** has a worn cushion and a footstool. Three chairs face it, set exactly level.
          text: A whisper on the throne carries through the whole palace, and the guards obey it once, from habit.
          hides: Inside the footstool
          folk: Bowing to the empty seat in passing
        - name: Funeral feast
          needs: [source]
          draw: [1 table centre]
          seen: A long **table** was laid for the wake. The guards have eaten their way along it, and reached the sugar ornaments.
          text: The last sugar swan would feed one person for a day. Any guard who sees it taken attacks.
          hides: In a sugar castle
          folk: Shaving a ration off a sugar swan
        - name: Robing room
          needs: [source]
          draw: [1 rack wall]
          seen: Three sets of crowning **robes** stand on frames, cut for a big man, a thin woman and a girl.
          text: The measurements were taken secretly, years ago. The ermine is worth <coins 50>.
          hides: In a hem
          folk: Picking moths out of the fur
        - name: Dummy guardroom
          needs: [source]
          draw: [2 statue wall]
          seen: Suits of black **armour** stand stuffed with bed curtains. Cords run from their elbows to a treadle.
          text: The treadle makes them all ground arms at once, like a company arriving. Foes within earshot fall back for a turn.
          hides: Inside a breastplate
          folk: Working the treadle and calling a false roll
        - name: Gift store
          needs: [source]
          draw: [1 shelves wall]
          seen: Fifty years of birthday presents fill the **shelves**. Those from her children are at the front, and worn with handling.
          text: Among them is a ferry token, with the queen's note that the ferry girl has her dead son's face. It proves the Yellow heir's birth.
          hides: In a clumsy clay pot
          folk: Winding a musical box
        - name: Dormitory
          needs: [outpost]
          draw: [2 bed wall]
          seen: Straw **pallets** were laid out in three groups, by colour. They have all been dragged together into one heap.
          text: A map of the gaol is pricked on a blanket, with the gaolers' rounds in wool.
          hides: In the middle of the heap
          folk: Searching the straw for hidden food
        - name: Letter room
          needs: [outpost]
          draw: [1 table centre]
          seen: A **slate** gives the text to be copied. I AM WELL AND KINDLY USED. PRAY KEEP YOUR OATH.
          text: The finished letters have pinholes under certain words. They spell out the children's real message, that the gaolers are all drunk after supper.
          hides: Under the stack of letters
          folk: Holding a letter up to the lamp
        - name: Flag locker
          needs: [outpost]
          draw: [1 rack wall]
          seen: Red, blue and yellow **coats** hang in sets, with the same names sewn in each. A bell hangs by them.
          text: The bell warns that a different heir's officers are at the gate. Ring it, and 2d4 gaolers run here unarmed to change coats.
          hides: In a yellow pocket
          folk: Unpicking a badge
        - name: Inspection parlour
          needs: [outpost]
          draw: [1 table centre]
          seen: A carpet, a rocking horse and a bowl of **apples** are kept for visitors. The apples are wax, and have tooth marks.
          text: Hostages are shown to their parents here. A gaoler sits behind the curtain, with a peephole and a cane, to see that they do not complain.
          hides: Inside the rocking horse
          folk: Combing the horse's mane
        - name: Forfeit cell
          needs: [outpost]
          draw: [1 cage corner]
          seen: A **cage** is marked for those whose villages have broken faith. Seven names on it are crossed out.
          text: The back bars lift out. The turnkey has been letting the condemned children go, and would do anything to keep that quiet.
          hides: Behind the loose bars
          folk: Oiling a bar and looking round
        - name: Children's court
          needs: [outpost]
          draw: [1 barrel centre]
          seen: A **barrel** has been made into a throne. A rota on the wall gives each child one day as queen.
          text: The hostage children watch through cracks in the wall. They push a key to the next locked door out to anyone who bows to their throne.
          hides: Under the barrel
          folk: Trying on a paper crown
      dressing:
        - {id: crape, needs: [source], text: Black crape hangs over everything that could reflect a face.}
        - {id: bugles, needs: [source], text: "Three different bugle calls come faintly from outside, overlapping."}
        - {id: arrow, needs: [source], text: "An arrow lies here with a bribe tied to it, unopened."}
        - {id: seals, needs: [outpost], text: "Lead wrist seals lie in a corner, outgrown."}
        - {id: rhyme, needs: [outpost], text: "A skipping rhyme about three heads and one hat is chalked low down."}
      traps:
        - name: The royal carpet
          needs: [source]
          seen: A purple **carpet** runs down the middle, spotless. The floor is worn on both sides of it.
          text: It covers a pit, dug for any heir proud enough to walk there. Whoever does must <save dex> or fall for <damage 1d6>.
          avoid: Walk at the side, like a servant.
        - name: The runaway's cord
          needs: [outpost]
          seen: A **cord** is stretched at knee height, below a bucket with blue dribbles down it.
          text: Whoever trips it must <save dex> or be drenched in dye, and is taken for a follower of the Blue heir for a fortnight.
          avoid: Step over it, or steady the bucket.
      specials:
        - name: The table of the realm
          needs: [source]
          draw: [1 table centre]
          seen: A **table** is carved as the whole country, with three painted horsemen on it. A tray of sealed, blank orders lies beside them.
          text: The pieces show where the armies stand, from the chamberlain's spies. An order written here is obeyed by the first captain of any colour to receive it. There are three blanks, and each one used is traced to the party a week later.
