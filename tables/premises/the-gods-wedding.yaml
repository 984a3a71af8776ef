premises:
  - name: the God's Wedding
    tone: wondrous
    cast: {elder: person she kin, grandson: person he kin, crier: person he}
    opening: >-
      The god of Evening is to be married in this country within the year, at <source>, and has not said to whom. His kin
      are arriving from the ends of the world, and they are rivers, winds and constellations. Every night unseen hands
      dress a little more of the land in white and gold, and every day the dusk lasts longer.
    history: >-
      One sunset the banns were spoken through the mouth of <crier>, a carter, and heard in every house. They named the bride only as
      "she who waited for me there". By morning a palace stood round the cottage of <elder>, who is eighty-three, has never left that
      ground, and sets a lamp in its window every dusk. Her grandson <grandson> has not been able to reach her since.
    gains: Dry farms where a river has lodged. Gleaners of what the guests let fall. The Veilmakers, and every family with someone to put forward.
    suffers: Whoever lived where a guest has chosen to lie down. The far countries, which have been left without their water, wind and stars.
    rule: >-
      The land bears white bride-flowers, on any ground. A party that wears them may ask one courtesy a day of a guest. A river lets them cross dry,
      a wind carries twenty words to anyone, or stars light a night march. Whoever strikes the first blow in a fight loses this for a week, and travels the next day at half speed, against the wind.
    source:
      name: the House of Evening
      where: [high, open]
      seen: >-
        A palace the colour of the western sky stands round a thread of cottage smoke. Nine rivers lie coiled before it with their
        heads on the steps, and stars stand about the roof in groups, waiting to be let in.
      theme: palace
      tenants: groomsman
    outpost: {theme: temple, tenants: wind-page}
    truths:
      - text: >-
          The bride is <elder>. At twenty she told the Evening that she would have him, and he went to tell his kin. That took sixty-three years, which to him was a moment.
          She has since married, borne five children and buried a husband. He has noticed no change in her, and does not know that people die. She has about a year to live.
        endings:
          - name: Tell him what time is
            how: Stand before the god with <elder>, and make him look at her beside her portrait as a girl.
            price: He cannot bear to come here again. This country loses its dusk, and she loses him a second time.
            after: The guests go home and the flowers fall. Day ends here like a shut door. <elder> lives out her months with <grandson>, facing east.
          - name: Marry them at once
            how: Bring <grandson> to give her away, and have <crier> say the words at her bedside, without the feast.
            price: She is made twenty for ever, and forgets the sixty-three years and everyone in them.
            after: A new star follows the sun down. The slighted guests take back every gift, and <grandson> goes out each dusk to look at a grandmother who does not know him.
      - text: >-
          The bride is the country. It has turned its face to him every evening since it was made, and it has said yes. After the vows he will carry it home
          to the western sky, with its fields and towns. Neither of them has noticed the people. <elder> is kept as the bride's nearest kin, to give it away.
        endings:
          - name: Prove an earlier marriage
            how: The first settlers wedded this land with an iron ring, which <elder> keeps. Someone born here, or adopted by her, must wear it and object.
            price: The wearer can never leave the country, and is wedded to a land that would rather have had the god.
            after: The guests depart. The land stays, and grieves, and for seven years bears half crops everywhere but under that person's feet.
          - name: Give the bride away
            how: Have <elder> ask, as the bride-price, a season's warning for all who live here. Then carry it to every settlement.
            price: Everyone must choose between their home and the world. None who stay can come down again.
            after: The country hangs in the sunset, golden and without winter, with those who stayed. The rest live round the shore of the sea that fills its place.
      - text: >-
          The bride is the lamp. <elder> has lit it every dusk for fifty years, for a son who never came home, and the Evening took it for a signal of love.
          So much regard has woken the flame, and it loves him. When it goes to its husband's house, all the fire in this country will go with it, from every hearth and forge.
        endings:
          - name: Put out the lamp
            how: Pinch the wick, or persuade <elder> to leave it unlit for one night.
            price: The flame is alive, and pleads. The lost son, who is old now and has been steering by it, never arrives.
            after: The guests go home in mourning. Dusk is grey here for a hundred years, and every fire burns low and blue for the one who did it.
          - name: Let her go alone
            how: Light a taper from the lamp, and kindle with it the hearths of <home> and <near>, so that fire stays behind when the lamp goes.
            price: The lamp goes, and <elder> dies that night. The new fires are a god's stepchildren, and will not be used for harm.
            after: A yellow star stands in the west. No fire in this country will burn a roof, a foe or a corpse, or heat iron for a weapon.
    endings:
      - name: Ask for a longer engagement
        how: Win the word of one river, one wind and one constellation that the year is unlucky, and bring it to the god at <source>.
        price: The guests will wait here. The countries that they left stay dry, becalmed and dark for a lifetime.
        after: The day is put off for a century. This is the loveliest and richest land in the world, and its borders are crowded with the thirsty.
    clock:
      - {day: 14, deed: "A southern river arrives, and lies down across the road out of <near>.", sign: "A mile of warm brown water, with lotus on it, now lies between <near.name> and its market.", effects: {close: <near>}}
      - {day: 45, deed: "The provisioning begins. Winds lift the grain and honey out of <home> for the feast.", sign: "The barns of <home.name> went up in a golden column at dusk. Pearls were left on the floors, and bread costs double.", effects: {dear: <home>}}
      - {day: 100, deed: "The Huntress comes down from the sky, and looses her hounds round <near> to find meat for the table.", sign: "There is a hole in the northern stars, and white fires run baying round <near.name> at night.", effects: {roam: <near>}}
      - {day: 150, deed: "The banns are read a second time through the carter <crier>, and his heart does not bear it.", sign: "Everyone heard the banns again at sunset. The carter who spoke them is dead, and his body gives light.", effects: {kill: <crier>}}
      - {day: 205, deed: "The Frost and the Summer arrive together, and lodge at opposite ends of <home>.", sign: "One side of the street in <home.name> is in blossom, and the wells on the other are solid ice."}
      - {day: 255, deed: "The floor is cleared for the dance. <near> is lifted, house by house, and set down in ruins a mile off.", sign: "The people of <near.name> are on the roads, unhurt. Where they lived is level, polished and ten miles wide.", effects: {empty: <near>}}
      - {day: 305, deed: "The gifts are laid out round <source>: a new colour, a new tide, and a herd of comets that will not stay tethered.", sign: "Burning beasts with tails a mile long are grazing round <source.name>. Nothing that they pass is left unburnt.", effects: {roam: <source>}}
      - {day: 350, deed: "The last guest, the Night, arrives at <source>. The vows begin, and will take nine days. Then the god takes home his bride, whatever that costs.", sign: "The sun has stopped on the horizon. Every river in the country is standing up."}
      - {day: 359, deed: "The vows are ended, and the god has his bride. The guests go home by the shortest way. Dusk will last six hours in this country for ever, and nothing that needs a long noon will ripen.", sign: "The wedding is over, and the sun has gone down at last. The rivers lie in new beds, and the evenings are half the day long.", effects: {dear: <home>}}
    hooks:
      - >-
        The cold wind that lodges in the barn at <home> has lost its wedding gift, a snowflake as wide as a table, and is freezing the wells in its grief.
        The small winds that gather the god's presents carried it off to <outpost>, <outpost.way>. The wind will come at the call of whoever fetches it, three times.
      - >-
        <grandson> has left word at the inn. His grandmother's cottage is inside the god's palace, <source.way>, and only guests may enter. A constellation
        seen near <near> has come without attendants, and he needs companions who will pass for its servants, and so get in.
    bans: [starless]
    pieces:
      world-names: [{id: bridelands, text: the Bridelands}, {id: vesper, text: the Vesper Country}, {id: dower, text: the Dower}]
      landmarks:
        - name: the Lodging River
          needs: [faint]
          text: A foreign river has come for the god's wedding, and rests here in a coil half a mile across, with no banks. Fish from the other side of the world swim in it.
          do: Whoever greets the river may drink one mouthful, once, which serves for a week's water. Anyone who takes without asking must <save con> or be half drowned, for <damage 1d6>.
        - name: the Hem
          needs: [faint]
          text: A line of gold stitches, each as long as a boat, runs over the ground from one horizon to the other. The land is being dressed for the Evening's wedding. A needle stands where last night's work stopped.
          do: An hour's sawing frees a yard of thread, worth <coins 40>. A broiderer, one of the great white spiders that do the sewing, tracks the thief by night.
        - name: the Banns Stone
          needs: [faint]
          text: At each sunset, letters of light cross the face of this rock. THE EVENING WILL TAKE TO WIFE SHE WHO WAITED. IF ANY KNOW CAUSE, LET THEM COME. People gather each dusk to read it.
          do: Whoever lays a hand on the words and says "I know cause" is marked with light. The groomsmen at <source> must let that person in to object, and no guest will do them a courtesy.
        - name: the Heron's Halt
          needs: [faint]
          text: The constellation of the Heron has come down for the god's wedding, and stands here on one leg, three hundred feet tall. It is seven stars and the dark between them. Overhead, its place is empty.
          do: Climbing from star to star takes <check dex>. From its eye every guest in the country can be seen, all facing <source>.
        - name: the Winds' Picket
          needs: [faint]
          text: Four winds, guests of the god who is to marry, rest here on their way. Red dust, sea fog, cherry petals and sleet turn slowly in four columns, a bowshot apart, without mingling.
          do: Each column can be tapped once, into a bag, with <check dex>. Opened, it fills a room with that weather for a turn. A failure flings the taker down for <damage 1d6>.
        - name: the Bride-Flowers
          needs: [faint]
          text: White flowers have opened for the god's wedding on everything within a mile, on bare stone, on standing water, on the spokes of a wheel. They close at noon and turn to the west.
          do: A garland from here stays fresh for a month. No guest's beast will attack its wearer first.
        - name: the Row of Daughters
          needs: [faint]
          text: Thirty young women and men sit veiled on stools facing the sunset. Their families bring them every dusk, in case one should be the god's intended. The light touches each in turn and passes on.
          do: One of them is going blind from staring at the sun, and begs to be taken away. Her family has borrowed on her chances, and will follow with cudgels.
        - name: the Dropped Gift
          needs: [faint]
          text: Some guest has let fall a present on the way to the Evening's wedding. It is a whole hour of summer rain, tied with a rainbow, and it has been coming down on one acre for months.
          do: Undo the knot with <check int>, and the hour can be carried in a waterskin, to be let out once, anywhere.
        - name: the Becalmed Sailors
          needs: [faint]
          text: Twenty foreign sailors are camped under their own mainsail. Their trade wind left for the god's wedding, and they have followed it on foot to beg it to come home. It blows gently round them, and goes on.
          do: Their ship and their port are starving without it. They will serve for a month anyone who gets the wind a hearing with the god at <source>, so that it may take its leave.
        - name: the Lifted House
          needs: [faint]
          text: A cottage stood in the way of the wedding procession, and has been moved. It rests unharmed on a pillar of slowly turning air, sixty feet up. The family are still inside, and haul up their food on a rope.
          do: They have watched every guest go by. For a sack of meal they tell where a slow river is resting. It will carry the party one hex towards <source>.
        - name: the Veil
          needs: [faint]
          text: Lace made of frost and gossamer has been laid over two square miles, ready for the marriage of the god. The pattern shows every bird that has ever flown at dusk. It is too fine to bear a footstep.
          do: Going round takes a shift. Whoever crosses must make <check dex> or tear it, and the white spiders that wove it hunt them that night.
        - name: the Almanac-Maker's Table
          needs: [faint]
          cast: {watcher: person}
          text: <watcher> sits at a table in the open, scraping constellations from a star chart as each leaves the sky for the god's wedding. Nineteen are gone. One is striding by now, far off.
          do: <watcher.first> knows the guests by their right names. Using one gives <term advantage> on any request, and a night's help with the chart earns three names.
        - name: the Aisle
          needs: [faint]
          text: A strip of ground a hundred paces wide has been smoothed and strewn with petals, for a god to walk down on his wedding day. It runs to the <source.direction>. Animals wait at its edge and will not cross.
          do: It leads to <source>, and halves the time to cross this hex. Anyone on it at sunset must <save str> or be held in amber light until dawn.
        - name: the Rehearsal
          needs: [faint]
          text: Ten thousand birds of every nation stand in ranks by the pitch of their voices. At dusk a small wind takes them through the hymn for the Evening's marriage. It can be heard for miles.
          do: Whoever hears it out must <save wis> or stand until dawn. Either way they can hum it afterwards, and groomsmen take them for a hired singer.
        - name: the Gleaners' Camp
          needs: [middle]
          text: Families follow the constellations that are walking to the god's wedding, with sieves and wet gloves, gathering what has rubbed off. Their tents glow from within. The children have not seen darkness for months, and sleep in hoods.
          do: A shift's sieving yields one pinch of star, once, which lights like a candle for a year. The siever must <save con> or be dazzled until morning.
        - name: the Borrowed Harvest
          needs: [middle]
          text: Rice, dates and black grapes stand ripe together along the flank of a river that has come for the god's wedding. The people who reap them were beggars last year. They know that it will leave, and keep their bundles tied.
          do: They give a week's food to anyone who will ask the river how long it means to stay, which they dare not. It leaves on the wedding night, and would dig them a well if asked.
        - name: the Meeting of Two Rivers
          needs: [middle]
          text: A green river and a yellow one, sisters parted when the continents were, have met on the way to the god's wedding. They stand twined in a column that goes up into the clouds.
          do: Anything put into the column comes down in one of their two far countries. Exiles bring letters here, and sometimes step in after them.
        - name: the School of Courtesies
          needs: [middle]
          text: Under an awning, a herdswoman teaches travellers how to speak safely to the winds and stars that have come for the god's wedding. One of her arms is glass, from touching a star.
          do: A lesson costs <price 10> and a shift. Afterwards the party may ask two courtesies a day of the guests.
        - name: the Long Table
          needs: [middle]
          text: A slab of cloud-coloured stone, four miles long, has been laid for the god's wedding feast. The cups are the size of ponds. At the very foot stands one wooden stool, with a horn spoon.
          do: The stool is for the one mortal guest. Whoever else sits there is served a spoonful that heals all wounds, once, and must <save wis> or eat no earthly food for three days.
        - name: the Poor Relation
          needs: [middle]
          text: A brook no wider than a belt has come nine hundred miles to the god's wedding, and has nearly dried on the way. It carries one blue pebble as its gift. The great rivers have left it behind.
          do: It will dry up unless it is carried, in a barrel. Whoever brings it to <source> is let in as its servant.
        - name: the Dyers' Ground
          needs: [middle]
          text: As the god of Evening's wedding nears, the dusk lasts five hours here, and soaks into whatever is left out. Acres of linen lie pegged to take the colour. The dyers have turned rose and violet, and cast long shadows at noon.
          do: A cloak pegged out for one dusk takes the colour. For a month it gives <term advantage> on hiding at twilight. The dyers' price is a night's guard against thieves.
        - name: the Thunder's Stable
          needs: [middle]
          text: Six storms stand tethered in a line while their masters attend the god's wedding. Hail lies deep beneath them, and some of the stones have gold at the centre.
          do: A turn's gathering yields <coins 40>, which is all there is. The gatherer must <save dex> or be struck by lightning for <damage 2d6>, unless they carry no metal.
        - name: the Common Gift
          needs: [middle]
          text: The people of the country have made a wedding present for the god, a quilt with one patch from each household. It covers an acre, and they are still sewing.
          do: Add a patch cut from something dear. The god will know that person's name, and will hear one sentence from them to its end.
        - name: the Standing Sun
          needs: [strong]
          text: From here on it is always the last minute of the day. The sun rests on the edge of the world, and every shadow points to the <source.direction>, whichever way the light falls.
          do: Time stands still here for flames, spells and poisons. None runs out or worsens until its bearer leaves the hex.
        - name: the Receiving Line
          needs: [strong]
          text: The god's wedding guests wait here in a line miles long, eldest first. At its head lies a grey sea from before the world. Behind it stand the stars, the rivers and the winds.
          do: Any of them will take on a servant who brings a gift that it has never seen. Servants pass the doors of <source>.
        - name: the Train
          needs: [strong]
          text: White silk covers the ground to the horizon, following every stone. Thousands of small winds hold its edge a hand's breadth in the air. It is the train of the god's bride, and its far end goes in at a distant door.
          do: There is room to crawl beneath it all the way to <source>, unseen. Each crawler must <save con> or sleep a day in the scent.
        - name: the Bridegroom's Horses
          needs: [strong]
          text: The god of Evening's two horses graze here, one red and one ash-blue, so tall that clouds pass below their knees. Where they have cropped, the colour is gone from the ground until the next day.
          do: They are led back to <source> each dusk. Anyone who climbs a fetlock, with <check dex>, is carried in past the guards. A fall does <damage 2d6>.
        - name: the Ring Forge
          needs: [strong]
          text: A volcano has come to the god's wedding, and is forging the ring. Not knowing who the bride is, it has made one of every size. They lie cooling all round, from a thimble's width to a mile across.
          do: One small ring, worth <coins 100>, can be snatched from the cinders. The taker must <save dex> or be burnt for <damage 2d6>. The volcano gives it freely for a true word of the bride.
        - name: the Old Footpath
          needs: [strong]
          text: A path one person wide, with a leaning gate, goes on to the <source.direction> among the splendours of the god's wedding. Rivers arch over it. No guest has set so much as a ripple on it.
          do: It runs from a well to the cottage of old <elder>, round which <source> has been built. Guards let by anyone who carries a full pail along it, and turn back all others.
        - name: the Empty Sky
          needs: [strong]
          text: Overhead is a blank, deep violet, for all its stars are here on the ground, for the god's wedding. They sit in their figures, Plough and Swan and Archer, talking in high, ringing voices.
          do: Each night they answer one question about anything done under the open sky after dark. The asker must <save con> or be blind until noon.
      situations:
        - name: The river's people
          needs: [faint]
          cast: {envoy: person she, farmer: person}
          seen: Strangers with cracked lips kneel beside a river that has come for the god's wedding. Across it, farmers stand guard over new green fields.
          twists:
            - truth: <envoy> has walked from a city of ninety thousand, which has been dry since its river left. The river will go home if its host releases it. Its host is <farmer>, on whose land it lies, and whose children are fed for the first time.
              says: Foreigners are trying to steal the new river, <here.way>, by <here.landmark>.
              fact: Half true. It was theirs, and <envoy> has come to beg for it.
              outcomes:
                - {when: The river is sent home, now: "A dry coil of silt, with dead seedlings. <farmer> begs by the way. <envoy> has left a clay seal that makes the party citizens of a great city.", news: One of the rivers has gone home before the wedding.}
                - {when: The river stays and the strangers settle, now: "Two peoples farm the river's flank, and feed the party freely. More of the thirsty arrive each week, and <envoy> writes down the names of those who did not."}
        - name: The oldest wind
          needs: [faint]
          seen: A faint, warm wind is going round and round one stone, too tired to get on to the god's wedding. It smells of a kind of tree that no longer grows.
          twists:
            - needs: [truth-1]
              truth: It nursed the god, and whispers to anyone who shelters it in a cloak. It saw him propose to a girl with a brown plait, and does not grasp that sixty-three years have passed. She is <elder>, now near death. It asks to be carried to <source>.
              outcomes:
                - {when: The party carries the wind onward, now: "A bare stone, with a ring worn round it. The old wind travels in the party's cloaks, warms their camps, and will speak for them to the god."}
                - {when: The wind is bottled or left to drop, now: "The air is dead for a mile round the stone. Younger winds come to mourn there, and ask every traveller who saw their grandmother last.", news: A wind has died on the way to the wedding.}
            - needs: [truth-2]
              truth: It nursed the god, and whispers to anyone who shelters it in a cloak. It says that the bride is this country itself, which the god will carry off into the sky. Neither he nor the wind knows that people live on it. It asks to be carried to <source>.
              outcomes:
                - {when: The party carries the wind onward, now: "A bare stone, with a ring worn round it. The old wind travels in the party's cloaks, warms their camps, and will tell the god that people live here."}
                - {when: The wind is told who lives here, now: "The old wind has stopped at its stone, appalled, and tells every guest who passes. The rivers now go round villages."}
            - needs: [truth-3]
              truth: It nursed the god, and whispers to anyone who shelters it in a cloak. It says that the bride is the flame of a cottage lamp, and that no wind may blow near her. It is dying, and asks to be carried to <source>.
              outcomes:
                - {when: The party carries the wind onward, now: "A bare stone, with a ring worn round it. The old wind travels in the party's cloaks, and no flame of theirs can be blown out."}
                - {when: The wind is left to drop, now: "The air is dead for a mile round the stone. A candle would burn straight there in any gale. Younger winds stand at the edge, mourning."}
        - name: The gilded bride
          needs: [faint]
          cast: {girl: person she kin, father: person he kin}
          seen: A scaffold ninety feet high has been raised towards the sunset. On top sits a young woman in a wedding dress, painted gold, for the god to notice.
          twists:
            - truth: <father> has sold his farm to the Veilmakers, who groom would-be brides for the god. His daughter <girl.first> has fasted to be light enough to lift, and will step off into the god's arms <due>. She half believes it. She would come down for proof that the god has chosen another, or for anyone who asked what she wanted.
              says: The bride's been found! She's <here.way>, by <here.landmark>, and shines like the sun.
              fact: False. <girl> is painted, and will jump <due>.
              deadline: {days: 9, now: "A scaffold stands over a grave with gold paint on its stones. <father> sits at the top each dusk, shouting at the west.", news: The golden girl stepped off her tower and was not caught., effects: {kill: <girl>}}
              outcomes:
                - {when: The young woman comes down, now: "The scaffold is a lookout, free to the party. <girl> keeps it, and can name every guest in sight. <father> works off his debt to the Veilmakers."}
                - {when: A wind is persuaded to catch her, now: "Pilgrims crowd round an empty scaffold, and <father> takes their offerings. <girl> rides with the winds, and drops the party word of what she sees.", news: A woman was taken up from a tower at sunset.}
        - name: The lost star
          needs: [faint]
          cast: {boy: person he}
          seen: Light pours from every chink of a herder's hut. Outside, a constellation on its way to the wedding is feeling over the ground with one hand.
          twists:
            - truth: The constellation is the Weaver, and has lost the star that was her eye. <boy> found it, and keeps it in a crock by his blind mother, who can see by it and by nothing else. The Weaver will not go on without it, and her fingers, which leave furrows a yard deep, are getting near the hut.
              says: There's a hut <here.way> that's been on fire for a month and never burns.
              fact: Half true. <boy> is hiding a star in it.
              outcomes:
                - {when: The star is given back, now: "A dark hut among great furrows. <boy> leads his mother about, and will not speak to the party. The Weaver owes them one unbreakable thread, a mile long."}
                - {when: The Weaver is given another eye, now: "The hut shines, and <boy> and his mother keep a bed there for the party. The gem or lamp that the party gave is now a star, and they dream what it sees."}
        - name: The seamstress
          needs: [faint]
          cast: {sewer: person she}
          seen: A woman with bandaged fingers lies asleep in broad day, on a fold of the white stuff in which the land is being dressed for the god.
          twists:
            - needs: [truth-1]
              truth: <sewer> is carried off each night to sew, and longs to be let go. The gown was cut for a girl, and she has had to alter it for the real bride, <elder>, who is eighty-three. The god has not noticed her age. His groomsmen would free the seamstress in exchange for a needle of gold.
              outcomes:
                - {when: The seamstress is released, now: "<sewer> lives here in a tent of offcuts, and sleeps at night. She will make each of the party a coat that passes for a guest's livery."}
                - {when: She stays on as the party's spy, now: "<sewer> sleeps here by day, thinner each month. She leaves the party a plan of one more room of the palace each week, worked in thread."}
            - needs: [truth-2]
              truth: <sewer> is carried off each night to sew, and longs to be let go. The gown's pattern has a sleeve for each valley and a seam through <home>, for the bride is the country itself. The god's groomsmen would free her in exchange for a needle of gold.
              outcomes:
                - {when: The seamstress is released, now: "<sewer> lives here in a tent of offcuts. She has the pattern by heart, and it is the best map of the country ever made."}
                - {when: She stays on to leave a seam unsewn, now: "<sewer> sleeps here by day, thinner each month. She has left <home> out of the gown, so that it will stay behind when the god carries the country off."}
            - needs: [truth-3]
              truth: <sewer> is carried off each night to sew, and longs to be let go. The gown would fit a thumb, and is woven of stone-flax, which does not burn, for the bride is a lamp flame. The god's groomsmen would free her in exchange for a needle of gold.
              outcomes:
                - {when: The seamstress is released, now: "<sewer> lives here in a tent of offcuts, and sleeps at night. She has enough stone-flax to make one pair of gloves that no fire can hurt."}
                - {when: She stays on as the party's spy, now: "<sewer> sleeps here by day, thinner each month. She attends the fittings, and will carry one small thing to the bride's side, or one message."}
        - name: The uninvited
          needs: [faint]
          cast: {town: settlement}
          seen: Apart from the road that the wedding guests take, a patch of black frost a furlong wide is moving slowly to the <source.direction>. A gaunt white woman walks at its centre.
          twists:
            - truth: She is the Killing Frost, the god's kin, and was not invited. She is going anyway, through the fields of <town>, and will kill the crop. An invitation to any mortal wedding would content her, and she would spare that place for life.
              says: There's a blight coming, <here.way>. It's the god's anger at us.
              fact: Wrong about the cause. It is a guest who was left off the list.
              outcomes:
                - {when: The Frost is invited to a mortal wedding, now: "A black track ends here and turns towards <town>. The Frost is godmother to a household there, spares its neighbours' crops, and never touches the party."}
                - {when: She is hurried on her way, now: "A dead strip a furlong wide runs through the fields of <town>. It stays frozen, and a sledge can do two days' journey on it in one.", news: Something cold went through the crops in one night., effects: {dear: <town>}}
        - name: The voice of the banns
          needs: [middle]
          seen: A man sits in the back of a cart with his jaw bound shut. Sunset leaks between his lips. People have left questions all round him, on slates.
          twists:
            - needs: [truth-1]
              truth: The god spoke his banns through <crier>, who has shared his feelings ever since, and is dying of it. He writes that the god loves a girl whom he last saw sixty-three years ago. She is <elder>. The Veilmakers are coming to make him name their own candidate as the bride. He begs to be hidden.
              outcomes:
                - {when: The crier is hidden, now: "An empty cart among slates. <crier> lies in a cellar known only to the party, and will unbind his jaw for them once, to speak with the god's voice."}
                - {when: The Veilmakers get him, now: "A silk pavilion covers the cart. <crier> is shown there each dusk, drugged, nodding at whichever name has been paid for.", news: The god's own carter is naming brides.}
            - needs: [truth-2]
              truth: The god spoke his banns through <crier>, who has shared his feelings ever since, and is dying of it. He weeps for love at every ridge and ditch, because the bride is the land itself. The Veilmakers are coming to make him name their own candidate as the bride. He begs to be hidden.
              outcomes:
                - {when: The crier is hidden, now: "An empty cart among slates. <crier> lies in a cellar known only to the party, cheek to the ground, and can tell where anything on it is walking."}
                - {when: The Veilmakers get him, now: "A silk pavilion covers the cart. <crier> is shown there each dusk, kissing the earth, and the Veilmakers sell the places that he has kissed."}
            - needs: [truth-3]
              truth: The god spoke his banns through <crier>, who has shared his feelings ever since, and is dying of it. He has burnt his fingers reaching for candles, because the bride is a lamp flame. The Veilmakers are coming to make him name their own candidate as the bride. He begs to be hidden.
              outcomes:
                - {when: The crier is hidden, now: "An empty cart among slates. <crier> lies in a dark cellar known only to the party, and knows what is said beside any candle in the country."}
                - {when: The Veilmakers get him, now: "A silk pavilion covers the cart. The Veilmakers have noticed what <crier> reaches for, and now send their candidates out crowned with burning tapers."}
        - name: The question of precedence
          needs: [middle]
          cast: {town: settlement}
          seen: Two rivers, bound for the god's wedding, have reared up face to face, two hundred feet high, where the way narrows. Neither moves. Water is mounting behind them both.
          twists:
            - truth: The elder must go first, and neither remembers being born. They will take a mortal's ruling. One carries stone shells from a vanished sea. The other carries gravel from the mountain that later rose there, and so is the younger. Unjudged, both will fall <due>, across the road to <town>. The loser will hate the judge.
              deadline: {days: 12, now: "A lake of two colours fills the narrows, with roofs in it. The rivers have gone on. Survivors ferry travellers across on a barn door.", news: "Two rivers on their way to the wedding fought over which went first, and drowned the road to <town.name>.", effects: {close: <town>}}
              outcomes:
                - {when: One river is judged the elder, now: "A scoured gap, bright with gold dust. The elder river carries the party wherever it is going. The younger rises against them at every ford."}
                - {when: The rivers are persuaded to mingle, now: "One broad river lies here, with a new name of the party's choosing. It waters the fields of <town>, and two far countries wait for it in vain.", news: Two rivers have become one on the way to the wedding.}
        - name: The grandson
          needs: [middle]
          seen: A man in a farm smock is building a kite the size of a barn door. His arm is in a sling, and he keeps looking to the <source.direction>.
          twists:
            - truth: The god's palace, <source>, grew up round the cottage of <elder>. Her grandson <grandson.first> brought her bread and oil every week, and fears that she is starving. The guards turned him away, so he means to fly over them. He knows her footpath, and will show it to anyone who takes him along.
              secret: He has her spare key, which opens any door in the palace.
              says: A madman <here.way>, by <here.landmark>, says the god has swallowed his grandmother.
              fact: Half true. The palace was built round <elder>, and <grandson> knows a way in.
              outcomes:
                - {when: The party takes him along, now: "Broken kites, and a dry shelter under the largest. <grandson> goes with the party, carrying a loaf and a can of oil."}
                - {when: They help him to fly, now: "A cut rope hangs from a stake. <grandson> is somewhere on the roofs of <source>, and lets down a line for anyone who whistles."}
        - name: The star-cutters
          needs: [middle]
          cast: {thieves: group bandit}
          seen: A small constellation, the Hare, lies pegged under wet hides. <thieves> are working at one of its stars with a quarry saw.
          twists:
            - truth: Each of its five stars is worth <coins 200>. The cutters were flooded out by a river that came for the god's wedding, and think this fair. The Hare makes no sound. If it loses a star, every hare in the world will be born lame in that foot, and the Huntress, another constellation, will set her hounds on the thieves.
              says: You can buy a real star <here.way>, by <here.landmark>. They find them lying about.
              fact: False. They are being cut from a living guest.
              outcomes:
                - {when: The Hare is freed, now: "Scorched hides and a broken saw. The Hare runs ahead of the party on dark nights, and sits up when there is an ambush."}
                - {when: The party takes a share, now: "Four dim stars lie in the dirt, twitching. Hares limp everywhere, and star hounds cast about the spot for the scent of those who did it.", news: All this year's leverets are lame.}
        - name: The other wedding
          needs: [middle]
          cast: {bride: person she, groom: person he}
          seen: A dozen people in their best clothes are gathered in a hollow, under a roof of blankets, speaking in whispers. One is keeping watch on the sky.
          twists:
            - truth: The god's groomsmen allow no marriage before his own, and the winds spy for them. <bride> and <groom> cannot wait, for he has a wasting sickness. The vows need ten minutes, and a wind will certainly overhear unless something draws it off. A visiting star or river who could be brought to stand witness would make the match lawful.
              outcomes:
                - {when: The vows are made in secret, now: "<bride> keeps house in the hollow under a turf roof, where no wind can listen. The party may hide or say anything there."}
                - {when: A guest stands witness, now: "Couples queue at the hollow to be married before a star. <groom> is no better and no worse, and will not die while that star shines on him.", news: There is one place where people can still be wed.}
        - name: The bride's portion
          needs: [strong]
          cast: {guards: group groomsman}
          seen: <guards> are carrying covered dishes towards the palace, and others are carrying them back untouched. They stop every mortal, to ask what can be eaten.
          twists:
            - needs: [truth-1]
              truth: The bride is <elder>, who is eighty-three and toothless. She cannot eat the food of gods, and is starving. The groomsmen know nothing of age. Whoever brings soft, plain food will be taken straight to her, and expected to stay for ever.
              outcomes:
                - {when: The party supplies what is wanted, now: "The groomsmen wait here each day for more, and conduct whoever brings it into <source>. They are slow to let anyone out again."}
                - {when: The party trades the answer for a dish, now: "Gold covers lie where they were dropped. One dish remains, with six mouthfuls in it. Each is food for a month."}
            - needs: [truth-2]
              truth: The bride is the land itself, and the dishes that they set on the ground go uneaten. They have seen farmers feed her each spring from a bag, and do not know that it was seed. Whoever brings seed will be taken straight to the god, and expected to stay for ever.
              outcomes:
                - {when: The party supplies what is wanted, now: "A mile of ground here is deep in ripe wheat. The groomsmen conduct the party into <source> as her servants, and are slow to let them out."}
                - {when: The party trades the answer for the refused dishes, now: "Gold covers lie where they were dropped. An apple from the god's table has rooted among them. Each of its six fruit cures any sickness."}
            - needs: [truth-3]
              truth: The bride is the flame of a cottage lamp, and is dying for want of oil. The groomsmen have tried her with nectar, and do not know what flames eat. Whoever has a flask of oil will be taken straight to her, and expected to stay for ever.
              outcomes:
                - {when: The party supplies what is wanted, now: "The groomsmen wait here each day for a flask, and conduct whoever brings it into <source>. The party's own fires light at a word."}
                - {when: The party keeps the bride hungry, now: "Gold covers lie where they were dropped. Groomsmen range the country, taking every drop of oil and tallow, and the nights are spent in the dark."}
        - name: The one who hoped
          needs: [strong]
          seen: A pale, enormous woman sits with her back to the god's palace, and dew runs from her in streams. Round her, and nowhere else, it is just before dawn.
          twists:
            - truth: She is the Morning, who has loved the Evening since the first day, and has never been in the same sky with him. She came to see his face once. If she went nearer, night would never fall there again. She asks the party to see him at <source> and bring her back a likeness. Until then, her own country has no dawn.
              outcomes:
                - {when: The party brings her his likeness, now: "A pool of dew, where it is always about to be light. The Morning has gone home. Once, when the party asks, she will come six hours early."}
                - {when: They lead her to the palace, now: "A scorched track runs to <source>, and along it noon never ends. Nothing that needs darkness can cross. The Morning has not said what she saw.", news: The sun rose in two places and there was no night.}
        - name: The first objector
          needs: [strong]
          cast: {judge: person}
          seen: Someone in a judge's gown stands with one hand raised and mouth open, inside a block of amber light. Moths have settled all over it.
          twists:
            - truth: <judge> came to object to the god's wedding, and his groomsmen sealed the judge in light until it is over. Full darkness for one minute would melt the block. <judge.first> knows the old law, by which an objector who holds a gift from a guest must be heard at once, and means to try again.
              says: The judge who went to stop it was burnt to a cinder, <here.way>.
              fact: False. <judge> is whole, and halfway through a word.
              outcomes:
                - {when: The judge is freed, now: "A puddle of light, with a hut beside it. <judge> lives there, a year behind the world, and will plead any cause of the party's before the god."}
                - {when: The block is carried off, now: "A square of bare ground. The Forbidders bear <judge> from village to village as their standard, still shining, and their numbers have doubled.", news: The Forbidders have a saint now.}
      settlement-looks:
        - {id: river, text: "A foreign river, come for the god's wedding, is lodged in the main street of <town>, eight feet deep and touching neither side. People talk to their neighbours through it."}
        - {id: dressed, text: "<town> has been dressed for the Evening's wedding along with the land. Every roof is gilded, white flowers grow from the mortar, and gold thread runs in at one window and out at another."}
        - {id: stars, text: "A constellation on its way to the god's marriage sits outside <town> with its knees drawn up, taller than any roof. There has been no darkness in the streets since it came."}
        - {id: veils, text: "Everyone unmarried in <town> goes veiled, since the god has not said whom he is to wed. At sunset they all stop and stand facing west."}
        - {id: winds, text: "Each house in <town> has a foreign wind lodging in it until the god is married. One doorway breathes snow and the next cloves, and no candle will stay lit."}
      streets-by-day:
        - id: lost-wind
          text: A young wind, come for the god's wedding, is trapped in <street>, and is tearing off shutters in its fright. Led to the edge of town, it will carry one message anywhere.
        - id: fitting
          text: Unseen hands are measuring a ploughboy in <square>, to carry him off at dusk as a servant at the god's wedding. He begs for help. Soot on his face would hide him from them.
        - id: gift
          text: Six households are carrying their shrine's silver bell to <source>, as a wedding present for the god. They offer <coins 25> for an escort.

      streets-by-night:
        - id: star-drinks
          text: A star has come down to drink at the trough, and the water is boiling. If it is brought cold water, it leaves a hoofprint of gold worth <coins 40>.
        - id: rehearsal
          text: Music passes down the street with nobody playing, and all who are out must <save wis> or dance behind it to the last house. It is the god's wedding march, and the dancers are too tired to travel next day.

      products:
        - name: bride-flower crowns
          text: Girls in <town> plait white crowns that stay fresh for a month, at <price 3>. Any guest of the god takes the wearer for one of the household.
        - name: bottled dusk
          text: The long evenings are caught in blue glass in <town>, at <price 30>. Uncorked, one makes twilight for a turn, in sunshine or in the dark.

      troubles:
        - id: guest
          text: A desert wind, here for the god's wedding, has been the guest of <town> for months, and the wells are failing. <town.ruler> gave it welcome and cannot take that back. It does not know the harm that it does, and nobody dares to say. It would leave if told, or if a greater lord invited it.
          outcomes:
            - {when: The wind is told the truth, now: "The wells of <town> are full. The desert wind lives outside, ashamed, and will dry a marsh or blind an army for those who were honest with it."}
            - {when: It is passed to another host, now: "<town> has water, and a neighbour's fields are blowing away. <town.ruler> keeps a room for the party, and a guard on the gate.", news: The hot wind has changed its lodging.}
        - id: chosen
          cast: {maid: person she}
          text: The sunset rested on <maid> three evenings running, and <town> has decided that she is the god's bride. She is locked in a loft, and her sweetheart has been driven off. The light was only thrown by a new copper weathercock. Half the place has run into debt on the hope, and will not let her go.
          outcomes:
            - {when: The weathercock is shown to the people, now: "<maid> is free, and hated. The debts of <town> have fallen due, and the Veilmakers hold most of them.", effects: {dear: <town>}}
            - {when: She is smuggled away at sunset, now: "<town> believes that the god has fetched <maid>, and thrives on pilgrims to the loft. She and her sweetheart keep a safe house for the party in the wild.", news: A bride has vanished from a locked loft at dusk.}
        - id: gift
          text: Every settlement must give the god a wedding present, and groomsmen will come <due> for the best thing in <town>. They have been told that this is the children's singing, and mean to take it, with the children. <town.ruler> needs something better to show them.
          deadline: {days: 20, now: "There are no children in <town>. They can be heard at dusk, a long way off, singing well. Their parents will follow anyone who is going to <source>.", news: "The groomsmen of the god have taken all the children of <town.name>, for their singing."}
          outcomes:
            - {when: A better gift is found, now: "The children of <town> sing the party's names at dusk. The god's thanks stand in the square, a lamp-sized sunset that heals one wound for each person, once."}
            - {when: The groomsmen are driven off, now: "<town> keeps its children, and has been struck from the feast. No flower, breeze or starlight comes within a mile, and the Forbidders drill there.", effects: {dear: <town>}}
        - id: stitched
          cast: {miller: person}
          text: The great spiders that are dressing the land for the god's wedding have sewn down the granary of <town> under a fold of gold cloth, with <miller> inside. Cut stitches are mended by morning, and the cutter is sewn in too. The spiders would follow a lovelier pattern round the building, if someone chalked one on the ground.
          outcomes:
            - {when: A new pattern is drawn, now: "The gold cloth sweeps round the granary of <town> in the party's design, which is spreading across the country. <miller> feeds them for nothing."}
            - {when: The cloth is burnt away, now: "<town> has its grain and <miller> back, and a black scar in the gold cloth. Broiderers come every night to mend it, and people sleep with knives.", effects: {roam: <town>}}
        - id: thirsty
          cast: {prince: person}
          text: Three hundred foreigners have followed their river to the god's wedding, and camp outside <town> with nothing. <prince>, who leads them, has begun selling their children into service for bread. The river would feed them with its fish, but does not recognise them. It would if they built a bridge and sang their old washing songs.
          outcomes:
            - {when: The river is made to know its people, now: "A quarter of reed houses adjoins <town>, with a bridge over dry ground, where the river comes daily to be sung to. <prince> lends the party boats."}
            - {when: The foreigners are sent on, now: "<town> is quiet, and full of small foreign servants. <prince> has taken the rest to the Forbidders, and remembers every door that was shut."}
      residents:
        - {id: pilot, job: pilot, text: "<them> steered by one constellation for thirty years, and has heard that it has come down for the god's wedding. <them.first> will guide anyone, by night, for the chance to thank it."}
        - {id: baker, job: baker, text: "<them> must bake one loaf for the god's wedding table. <them.first> wants flour from wheat that a visiting river has watered, and whoever brings it may carry the loaf in past the guards."}
        - {id: host, job: widowed farmer, text: "<them> has a small sea breeze lodging in the house, and it eases a child who could never breathe freely before. It will leave after the god's wedding. <them.first> would quietly help anyone who meant to delay that."}
        - {id: friend, job: goatherd, text: "<them>, who is very old, grew up with <elder>, whose cottage is now inside the god's palace. <them.first> wants food taken to her, and knows an unguarded footpath to her door."}
      rumours:
        - {id: queen, text: "Whoever's the bride, her family will be kings. It's to be one of the Veilmakers' girls, it's all arranged.", fact: "False. The god has never noticed the Veilmakers."}
        - {id: eaten, text: "We're the feast. Why else would they fatten the land so?", fact: "False, though the guests would not notice treading on a town."}
        - {id: cottage, text: "There's a chimney in the middle of the god's house, <source.way>, and it still smokes.", fact: "True. <elder> is alive inside <source>."}
        - {id: promised, needs: [truth-1], text: "My grandfather asked <elder.first> three times before she had him. She said she was promised, and kept looking west.", fact: "True. <elder> accepted the god's proposal sixty-three years ago."}
        - {id: plait, needs: [truth-1], text: "The groomsmen go about with a picture of a girl with a brown plait. She's run off, and they can't find her.", fact: "Half true. It is <elder> at twenty, and they see no difference."}
        - {id: loose, needs: [truth-2], text: "The miners broke into a gap, a hand high, that goes on for ever, with sunset in it. It's the roof of hell.", fact: "Wrong about the cause. The country is being loosened, to be lifted."}
        - {id: blush, needs: [truth-2], text: "The ground's warm at dusk, and there's a beat in it. It quickens when the sky goes red.", fact: "True. The land itself is the god's bride."}
        - {id: bow, needs: [truth-3], text: "One of those tall fellows came in and bowed to our kitchen fire. They're all fire-devils.", fact: "Half true. They are no devils, but the bride is a lamp flame, and every fire is her kin."}
        - {id: lean, needs: [truth-3], text: "Candles all lean towards <source> now, and every week they're harder to light.", fact: "True. The bride is a lamp flame, and all fire will leave the country with her."}
      weather:
        - {id: petals, text: "Warm petals fall from a clear sky, ankle deep by noon. They are for the god's wedding."}
        - {id: arrival, text: "A foreign wind passes through on its way to the wedding, smelling of spice and snow."}
        - {id: dusk, text: "Sunset begins at midday and lasts until midnight, in colours that have no names here."}
        - {id: river, text: "A river goes over, high up, towards the <source.direction>. Green light all day, and a fine rain."}
      monsters:
        - name: wind-page
          plural: wind-pages
          kind: spirit
          tags: [talks, flier]
          hd: 1
          ac: 6 [13]
          morale: 6
          number: 1d4+1
          lair: 2d4+2
          where: [land, underground]
          look: A child's shape in whirling petals and grit, with a gold sash that keeps its place.
          special: In place of attacking, it puts out a flame or snatches a held thing unless the holder can <save dex>. It can be caught in a sack.
          want: To see every fine thing delivered to the bride, whoever has it at present.
          doing: [Carrying one end of a ribbon a mile long, Blowing the dust from every stone in turn, Whispering a message from one guest to another]
          clues: [Petals laid in a perfect spiral, A strip of ground swept bare and scented]
          fresh-clues: [Hair and cloaks lift all at once, High voices going by overhead]
          sounds: [fluttering silk, a draught that whispers titles]
          alarm: Blow out every light, and carry the news from room to room.
        - name: groomsman
          plural: groomsmen
          kind: spirit
          tags: [talks]
          hd: 3
          ac: 5 [14]
          morale: 10
          number: 1d3
          lair: 2d4
          where: [land, underground]
          look: A long evening shadow, standing upright, with one star at the breast and a rod of amber.
          special: Whoever the rod hits must <save str> or be held in amber light for a turn. In full darkness or full noon it cannot act.
          want: That nothing should trouble its lord before the day. It has been with him since the first sunset.
          doing: [Pacing out a place for a guest a mile wide, Bowing to the west, Holding a moth still to admire it]
          clues: [A shadow left lying with nothing to cast it, A bird hanging motionless in a bead of gold light]
          fresh-clues: [The light reddens and the air cools, Crickets begin all together]
          sounds: [a rod tapping slowly, a smell of dew and woodsmoke]
          alarm: Lie flat along the floor as shadows, and rise on every side.
        - name: broiderer
          plural: broiderers
          kind: vermin
          tags: [nocturnal]
          hd: 2
          ac: 6 [13]
          morale: 8
          number: 1d3
          lair: 1d4+2
          where: [land]
          look: A white spider as tall as a calf, walking on eight needles and paying out gold thread.
          special: On a hit, <save dex> or be stitched to the ground until cut free. It passes over anyone dressed wholly in white.
          want: To cover everything that is torn, stained or plain.
          doing: [Sewing seed pearls along a crack, Unpicking a whole night's work for one fault, Drawing silk over a dead bird]
          clues: [Rows of tiny deep holes, A dead fox sewn over with gold leaves]
          fresh-clues: [A quick ticking like many thimbles, A bright thread drawing tight across the way]
          den:
            name: the Sewing Ground
            seen: A tent of gold thread, as high as a temple, is worked all over with the figures of beasts and travellers. Some of the eyes move.
            truth: <them> are making the wedding canopy, and sew into it whatever comes by. Five people are alive in it, fed on dew. Any figure may be taken out if something of the same size and finer colour is put in its place.
            signs:
              - A cart has been sewn to the ground, with lilies worked over the rust.
              - One boot stands upright, stitched down, and cut open from inside.
              - Gold threads run in from all sides, humming, towards one place.
            says: My brother went <here.way> to pick up gold thread. I've seen him since, sewn high up in a curtain, and his eyes moved.
        - name: star hound
          plural: star hounds
          kind: beast
          tags: [nocturnal]
          hd: 2
          ac: 5 [14]
          morale: 8
          number: 1d4
          lair: 2d4
          where: [land]
          look: Six white points of fire that run in the shape of a dog, with the night showing between them.
          special: Missiles pass through it. It must chase any light that is thrown, and cannot see what stands still.
          want: To catch something. It has been one stride behind the same quarry since the sky was made.
          doing: [Howling at its empty place in the sky, Casting about for a scent from another sky, Lying nose to tail and turning slowly round the pole]
          clues: [Paw prints fused to glass, A carcass with frost on one side and scorching on the other]
          fresh-clues: [Stars low down that are getting further apart, Baying like struck crystal]
          den:
            name: the Sky Kennel
            seen: A shallow crater is full of stars, heaped together and breathing. A silver leash as thick as a mooring rope lies snapped on the rim.
            truth: <them> slipped from the Huntress, a constellation, on the way to the wedding. They chase whatever runs, and have killed two shepherds. They follow whoever holds the leash, and its owner will grant one shot of her bow for their return.
            signs:
              - Sheep lie in a line, each with one small burn, uneaten.
              - A link of cold silver, the size of a horse collar, hums in the dark.
              - A lantern has been carried a long way and chewed flat.
            says: Carry no light <here.way> after dark. The stars there come for it.
      encounters:
        - {id: candidate, who: pilgrim, number: 1d4+2, doing: "Bearing a veiled daughter in a chair, to be shown to the sunset", clues: ["A scrap of veil on the ground", "A wedding song, sung by tired people"]}
        - {id: gleaner, who: pedlar, number: "1", doing: "Selling water from the visiting rivers, which leans in its jars towards the god's palace", clues: ["A wet line running uphill", "Glass clinking, all on one side of a pack"]}
        - {id: embassy, who: soldier, number: 1d4+1, doing: "Bringing a far king's plea that his stars be sent home", clues: ["A worn-out sandal of foreign make", "A banner showing a constellation, draped in black"]}
        - {id: pages, who: wind-page, number: 1d4, doing: "Carrying a wedding gift of snow that never melts", clues: ["A thin line of cold across the way", "Small voices counting"]}
        - {id: usher, who: groomsman, number: "1", doing: "Walking ahead of a guest, and moving whatever lives out of its path", clues: ["Every shadow points the same wrong way", "A long shape rises from the ground ahead"]}
        - {id: hem, who: broiderer, number: 1d2, doing: "Sewing white silk over the path, and over a traveller who is still breathing", clues: ["Snippets of gold thread", "The ground ahead is smooth and shining"]}
      factions:
        - name: the Veilmakers
          id: veilmakers
          members: cultist
          member: veilmaker
          special: Throws a weighted veil. The target must <save dex> or be blind for a round.
          seen: Matchmakers and silk merchants in saffron, who prepare candidates for the god's hand. Whoever is chosen, they mean to have been her guardians.
          leader: <leader> has made three hundred marriages and never been looked at with love, and stands behind the candidates each dusk, unveiled.
          want: To be kin to a god, and to govern the country as the bride's family.
          quarrel: <rival> would stop the only great thing that has ever happened here. The Veilmakers give their names to the groomsmen.
          offer: A place in the wedding procession, and <coins 150>, for one true fact about the bride.
          hall: <us> keep a house with no east windows. Sixty candidates live upstairs, learning to look at the sun without blinking.
          steps:
            - {deed: "They buy all the cloth and oil in <home> to dress their candidates.", sign: "Every yard of linen in <home.name> has gone for veils, and everything else has risen with it.", effects: {dear: <home>}}
            - {deed: "They take every unmarried person in <near> into their keeping, in case one is the bride.", sign: "People in saffron have been from door to door in <near.name>, with a measuring cord."}
            - {deed: "They seize <crier>, who spoke the banns, and send riders round <near> to find anyone who heard him deny their candidate.", sign: "Saffron riders are stopping travellers outside <near.name>, and asking what they have heard.", effects: {roam: <near>}}
            - {deed: "They proclaim a bride, a drugged dairymaid, and turn out <near.ruler> for refusing to kneel.", sign: "A veiled woman has been enthroned in <near.name>, and the old ruler put out of doors.", effects: {depose: <near>}}
            - {deed: "They govern <near> in the name of the god's betrothed.", sign: "<near.name> is ruled by the Veilmakers. Its people must be indoors at sunset, on pain of flogging.", effects: {take: <near>}}
            - {deed: "They take <home>, and march its people towards <source> to stand as the bride's relations.", sign: "The Veilmakers hold <home.name>. Everyone has been given a saffron sash, and a place in a column.", effects: {take: <home>}}
          agents:
            - A dressmaker here measures every visitor for <us>, and asks where they were standing on the night of the banns.
            - A candidate who ran from <us> hides in a stable here, half blind from sunsets.
          signs:
            - A row of stools faces west. The ground before them is spotted with tears and gold paint.
            - A polished bronze mirror on a pole throws the sunset towards a distant house.
            - A saffron veil lies trodden into the ground, and running footprints lead away.
          doing: [Drilling a candidate in the responses, Offering gold to a river for the bride's name, Gilding a tired girl's eyelids]
          clues: [A thread of saffron silk, The marks of a carrying chair]
          fresh-clues: [A heavy scent of orange blossom, Young voices reciting wedding vows]
        - name: the Forbidders
          id: forbidders
          cast: {town: settlement}
          members: bandit
          member: forbidder
          special: Wears a sooty cloak and carries no flower. Guests and their servants cannot see one who stands still.
          seen: People whose homes lie under a guest, and foreigners whose rivers have left them. They wear sooty cloaks, and tear up bride-flowers wherever they go.
          leader: <leader> lost a house and three sleeping children when a river turned over in the night. It left a pearl for each, and <leader.first> wears them.
          want: A just cause to stop the wedding, or failing that an insult too great to be borne.
          quarrel: <rival> celebrate a wedding that has drowned whole families. The Forbidders carry off their candidates and crop their hair.
          offer: A soot cloak each, and a hidden way to <source>, for bringing them any guest's servant alive.
          seat:
            name: the Undressed Ground
            seen: A quarter mile has been stripped of every flower and gold thread, down to the dirt. Black tents stand in it, and people go round the edge with hoes.
          steps:
            - {deed: "They strip the flowers from <town> by night, to shame it before the guests.", sign: "<town.name> woke bare and daubed with soot. No wind has blown there since."}
            - {deed: "They dig a trench across the road at <town>, to trap a river and hold it hostage.", sign: "The road from <town.name> is cut, and something is thrashing in the ditch.", effects: {close: <town>}}
            - {deed: "They burn the stores that <home> had set aside for the feast.", sign: "The wedding barns of <home.name> are burnt, and half a year's food with them.", effects: {dear: <home>}}
            - {deed: "They kill <town.ruler>, who was host to a constellation, to break the guest-peace.", sign: "The ruler of <town.name> has been stabbed at table, in front of the stars.", effects: {kill: <town.ruler>}}
            - {deed: "They seize <town>, and roof its streets against the sky.", sign: "The Forbidders hold <town.name>. It is dark there at all hours, and no guest is admitted.", effects: {take: <town>}}
            - {deed: "They fire <town> at sunset, to hide the god's face in smoke on the eve of his wedding.", sign: "<town.name> has been burnt by the Forbidders. For the first time this year, there was no sunset.", effects: {burn: <town>}}
          agents:
            - A foreign well-digger here gathers for <us> the name of everyone whom a guest has harmed.
            - One of <us> is searching the old marriage stones here for proof that the god has a wife already.
          signs:
            - Bride-flowers lie uprooted in a heap, still opening.
            - I KNOW CAUSE is written on a rock in soot, very large, facing west.
            - A sack hangs from a stake, tied at the neck, with a small wind sobbing in it.
          doing: [Hoeing up white flowers, Reading the names of the drowned to a passing river, Cutting gold stitches with a saw]
          clues: [A sooty handprint, A strip of bare earth through the blossom]
          fresh-clues: [A smell of lamp black, Hoes striking in time]
          says: There's a camp <here.way>, by <here.landmark>, that the god has cursed. Nothing will flower there.
          fact: Wrong. <us> weed it every morning.
      sides:
        - {id: host, text: "A minor river is lodged with them until the wedding, and is bound as a guest to do what <leader> asks. They have drowned one enemy with it already."}
        - {id: claim, text: "<leader> has a sister in the keeping of <veilmakers>, and is sure that she will be the god's bride. They have begun demanding tribute in her name."}
        - {id: flooded, text: "A guest lay down on their old home. They send food and weapons to <forbidders>, and wear the flowers in public."}
        - {id: theft, text: "They have stolen a wedding gift, a casket that sings at dusk. The god's groomsmen are following the sound, and they want someone else to be found with it."}
      contests:
        - name: The mortal's seat
          cast: {holder: person, matron: person she, envoy: person he}
          summary: One mortal is invited to the high table, and may ask one boon. <holder> has the invitation. <matron> wants it to make her daughter immortal, and <envoy> to get his river back; that river now waters <four>.
          ends:
            - at: wild
              name: The dusk watcher's camp
              seen: A sliver of sunset, the size of a leaf, hangs above a ragged person, and follows every step.
              text: <holder> has greeted the Evening every dusk for years, and so is the one mortal invited to his wedding, and may ask one boon. The sliver is the invitation, and passes only as a gift. People from <two> and <three> are hunting it, and <holder.first> wants only to be left alone and told who deserves it.
              says: There's a beggar <here.way>, by <here.landmark>, with a halo. A saint, they say.
              fact: Wrong. <holder> has the one mortal invitation to the wedding.
            - at: settlement
              text: <matron> has a daughter who will not see another spring, and would ask the god to make her a star. She has heard of a wedding invitation near <one.landmark>, which carries one boon, and offers her house for it.
            - at: wild
              name: The dry embassy
              seen: A man in the rags of a court robe sits among twelve empty water jars, each sealed with the arms of a town.
              text: <envoy> speaks for twelve towns whose river has come to the wedding and means to stay. The invitation seen near <one.landmark> carries one boon from the god, and he would ask for the river back. He knows that this would ruin the settlers at <four>.
            - at: wild
              name: The freedmen's holding
              seen: Freed bondsmen are building houses beside a visiting river, on ground that nobody ever wanted. The first crop is up.
              text: The river has hinted that it may stay, and two hundred people have staked everything on that. If the man at <three> gets the invitation from <one>, he will ask the god to send the river home, and they must go back to their masters.
          outcomes:
            - {when: The mother gets the invitation, now: "<matron> has her promise, and her daughter at <two> already shines a little. The river stays at <four>. <envoy> has broken his jars and joined the Forbidders."}
            - {when: The envoy gets the invitation, now: "<envoy> has gone home beside his river. The fields at <four> are dust, and <matron> keeps a grave at <two>.", news: A river has been sent home by the god's own word.}
            - {when: The party keeps it, now: "A leaf of sunset follows the party, and opens every door at <source>. <matron> and <envoy> follow too, a day behind, and <holder> sleeps soundly."}
      valuables:
        - {id: pearl, text: river pearl as large as an egg, short: pearl, worth: 4d6*10, origin: left by a guest for a night's lodging}
        - {id: thread, text: skein of sunset-gold thread, short: skein, worth: 2d6*10, origin: unpicked from the hem of the land}
        - {id: buckle, text: buckle of cold white fire, short: buckle, worth: 3d6*10, origin: dropped by the Archer on the way to the wedding}
      magic-items:
        - name: the Wedding Favour
          text: A knot of ribbon that is never still. Once a day its wearer may ask a river or wind one question about anywhere that it has been. It comes undone if the wearer breaks a promise.
          power: 2
        - name: the Cup of Lingering
          text: An amber cup. Poured out at sunset, it holds the dusk for a mile round until the pourer next speaks. The night that follows is longer by as much.
          power: 3
      edges:
        - {id: forsaken, where: [land], text: "Countries whose rivers and winds have left for the wedding. The mills stand, the nights are blank, and the roads are full of people walking this way."}
      builders:
        - name: The house of the promised girl
          needs: [source, truth-1]
          names: [the Bridal House]
          text: <founder> of <age> raised a seat here for watching the sunset. The god has made it a palace for a girl of twenty.
          traces:
            - A mural shows a girl with a brown plait, looking up from a pail.
            - Dancing shoes stand in a row, unworn, beside a walking stick.
            - Every step has had a block of firewood set against it, to halve the height.
          clue: Written in charcoal, THEY ALL CALL ME YOUNG. I WOULD GIVE MY CROWN FOR THE TRUTH.
          prize: a bridal crown of seven living stars
          goal:
            name: The cottage
            draw: [1 bed wall, 1 hearth wall]
            seen: A very old woman sits up in a box bed, with a **crown** in her lap. The whole sunset kneels beside her, holding her hand.
            text: The sunset is the god, and <elder> is his bride. He has not noticed that she is old and dying, and she is afraid to tell him. She gives the crown (<prize.worth>) to whoever greets her as an old woman. Whoever flatters her, or grabs it, draws the full gaze of the god and takes <damage 2d6>. Her portrait as a girl is under the bed.
        - name: The house of the promised land
          needs: [source, truth-2]
          names: [the Bridal House]
          text: <founder> of <age> wedded the land here, with a ring. The god has built over the spot, and has not been told.
          traces:
            - A mural shows a reclining woman, whose hip is a ridge that the party has crossed.
            - The floor is warm, and rises and falls very slightly.
            - A gold cable, thick as a tree, goes down through the floor and is slowly tightening.
          clue: An old carving shows a barefoot farmer putting a ring on a furrow, and taking up a crown.
          prize: a jewelled likeness of the whole country
          goal:
            name: The cottage
            draw: [1 table centre, 1 hearth wall]
            seen: On a kitchen table lies a **likeness** of the country, veiled, with real clouds. The sunset bends over it. An old woman watches, twisting an iron ring.
            text: <elder> explains that the god means to marry the country and carry it off. Her ring, from the first settlers' wedding to the land, could stop it. The likeness (<prize.worth>) may be lifted by anyone barefoot. In shod hands it tilts, the real land quakes, and all here take <damage 2d6>.
        - name: The house of the promised flame
          needs: [source, truth-3]
          names: [the Bridal House]
          text: <founder> of <age> kept a beacon here. The god has built a palace on the spot, with no draught anywhere in it.
          traces:
            - Every crack has been stopped with gold leaf, against draughts.
            - The party's flames bow low, all towards the same place.
            - A mural shows a vast darkening sky, and one yellow speck looking back.
          clue: Written in charcoal, GO SLOWLY AND BREATHE ASIDE. SHE IS GENEROUS IF SHE IS FED.
          prize: a lamp-glass cut from one diamond
          goal:
            name: The cottage
            draw: [1 table wall, 1 hearth wall]
            seen: A clay **lamp** burns in a cottage window, under a diamond glass. The whole sunset stands outside, looking in. An old woman trims the wick.
            text: The flame is the god's bride. She speaks, and gives her glass (<prize.worth>) for a flask of common oil. If it is snatched she gutters, and the god's cry does <damage 2d6>. <elder> lit the lamp for a lost son, and asks whether the party has seen him.
        - name: The house of gifts
          needs: [outpost]
          names: [the House of Gifts, the Dowry Vault, the Hall of Offerings]
          text: <founder> of <age> built this shrine to the four winds. They have claimed it, to store the wedding presents.
          traces:
            - A ribbon as wide as a road has been rolled up and leant here.
            - A label of birch bark reads FROM THE NORTH, WITH DUTY.
            - Something wrapped in cloud turns over, and settles.
          clue: A carving shows one hand setting down a gift while the other takes one up.
          prize: the first pearl that the sea made
          goal:
            name: The high gifts
            draw: [1 dais centre]
            seen: A grey **pearl** as big as a loaf rests on a dais, in a wave that stands still to hold it.
            text: The wave yields the pearl (<prize.worth>) for anything that is the first of its kind, such as a child's first tooth or a smith's first blade. Otherwise it falls, with the weight of a sea, for <damage 2d6>.
      ruins:
        - id: grown
          needs: [source]
          text: It grew in one night round the cottage of <elder>, and is still growing.
          traces: [A bean row runs through the marble and has been carefully spared., A pillar is still soft and smells of rain.]
          rule: The house serves whoever wears a bride-flower and has not struck a first blow here. Asked politely, it opens a stuck door, lights a room or shows the way. Each guest may ask three times. It trips the discourteous at every threshold.
          folk:
            - Carrying an armful of dusk to <there>, to hang on the walls
            - Standing in a row, facing west
            - Rehearsing the wedding vows in low voices
            - Measuring a doorway for a guest who is a river
          beasts:
            - Garlanded with white flowers for the feast
            - Standing in a patch of sunset, gilded all over
            - Following a small warm wind from room to room
        - id: crammed
          needs: [outpost]
          text: The gifts are alive, and have been kept waiting too long.
          traces: [Roots from a parcel have split the floor., A wrapping lies burst from the inside.]
          rule: Each present is alive, and obeys whoever last read its label aloud, for a turn. It does only what it was made for. The pages hear anything said in a draught, and nothing said in still air.
          folk:
            - Binding a gift that strains at its cords
            - Carrying in a stolen shrine bell
            - Counting the gifts, in fear, for one is missing
            - Searching <there> for a gift that has escaped
          beasts:
            - Bound in gold cord, with a label for the bride
            - Backing away from a parcel that is breathing
            - Pinned against the wall by a steady wind
      entrances:
        - {id: doors, needs: [source], opening: gate, text: "Doors of red cloud stand a hundred feet high. Set in the foot of one is a plank door with a latchstring."}
        - {id: ribbons, needs: [outpost], opening: arch, text: "Parcels float in under an old stone arch, one behind another, on a draught that smells of every country."}
      tenancies:
        - name: The groom's party
          needs: [source]
          kind: band
          who: <tenants.who> (<tenants.room>) keep the house for the god. They doubt the match, and would never say so.
          want: To admit only guests and their servants, and to understand why he would wed something that can die.
          seat: The eldest, <tenants.leader>, lets by anyone who can explain why a thing that ends should be loved.
          lair:
            name: The groomsmen's room
            draw: [1 table centre]
            seen: A ring of plain gold lies on a **table**. Tall seats of cloud and stone are drawn up round it.
            text: It is the god's wedding ring. The groomsmen will not strike whoever holds it, for fear of marring it, but follow that person everywhere.
            hides: Heaped in a corner, the offerings of mortal pilgrims
          token:
            seen: A **scroll** of guests hangs from the roof and lies in drifts on the floor.
            text: Any name added in gold is honoured by the groomsmen. That person passes as a guest, but must give up their most valuable possession as a gift.
          traces: [An amber rod leans here and casts no shadow., A mouse hangs in gold light in the middle of a leap.]
          says: The tall ones at <dungeon>, <here.way>, kill anyone who knocks.
          fact: False. <tenants.who> set callers in amber until the wedding is over.
        - name: The pages
          needs: [outpost]
          kind: band
          who: <tenants.who> (<tenants.room>) mind the presents, and have added whatever they admired in the villages.
          want: To find a gift that has got loose, before the groomsmen hear of it.
          seat: The head page, <tenants.leader>, gives back any one thing to those who swear to keep the loss secret, and will hear if they do not.
          lair:
            name: The head page's eyrie
            draw: [1 crate wall]
            seen: "**Ribbons** and wrappings whirl under the roof without ever falling. One empty box has been pushed behind the rest."
            text: Whoever holds two of the ribbons is lifted twenty feet, and set down when they ask.
            hides: Spinning among the ribbons, the silver taken from the villages
          token:
            seen: A silver **whistle** hangs in the air, sounding faintly by itself.
            text: Blown, it calls every page to stand in line for a turn. The third time, it calls their mother, a gale.
          traces: [A cradle has been labelled as a gift and is still warm., Petals have been swept into heaps by colour.]
          says: The wind took our carved door clean off, and carried it to <dungeon>, <here.way>.
          fact: True. <tenants.who> took it as a gift for the bride.
      dungeon-hooks:
        - {id: bread, needs: [source], text: "The neighbours of <elder> have packed a basket for her. Whoever delivers it, and brings back her answer, will be family in every house in <near>."}
        - {id: voice, needs: [outpost], text: "A singer of <home> was overheard by a wind, and has been dumb since. Her voice is here, in a box, labelled for the bride."}
      rooms:
        - name: Cloakroom of the winds
          needs: [source]
          draw: [1 rack wall]
          seen: The winds' mantles hang from a **rack**. One drips, one glitters, and one mutters with thunder.
          text: Each brings its wearer rain, frost or storm for a day. Then the wind that owns it comes and tears it off, for <damage 1d6>.
          hides: In a pocket of the fog
          folk: Brushing the hail from a mantle
        - name: Gallery of sunsets
          needs: [source]
          seen: Every **sunset** there has been is kept here, thin as gauze, one behind another.
          text: Name a day and a place, and see what happened there in its last minute of light. Each visitor may look once.
          hides: Behind a winter evening
          folk: Looking for the first one
        - name: The kitchen garden
          needs: [source]
          draw: [1 well centre]
          seen: Bean rows and a mossy **well** have been enclosed just as they were. Each leaf has been given a gold rim.
          text: Anyone carrying the full bucket is taken for a servant of <elder>, whose garden this was, and let pass.
          hides: Down the well
          folk: Gilding a new leaf
        - name: Rivers' bath
          needs: [source]
          draw: [1 pool centre]
          seen: A **basin** holds the silt that great rivers have washed off before going in, banded red, black and yellow.
          text: A turn's panning gives all its gold, <coins 30>. A seed set in it fruits within the hour, once.
          hides: Under the black silt
          folk: Raking the silt level
        - name: Bridegroom's wardrobe
          needs: [source]
          draw: [1 mirror wall]
          seen: Human shapes hang beside a **mirror**, dozens of them, tall and empty, and shining faintly red.
          text: They are bodies that the god has made to be married in. One can be worn for an hour. Groomsmen bow to it, and the wearer must <save wis> or weep throughout.
          hides: Inside a discarded shape
          folk: Mending a shape with gold thread
        - name: Room of moths
          needs: [source]
          seen: All the **moths** of the world's dusks are resting here, a foot deep on every surface, slowly opening and closing.
          text: A bare flame raises them. Nobody can then see or shoot for a turn.
          hides: Under the white moths
          folk: Wading very slowly
        - name: The stars' antechamber
          needs: [source]
          draw: [1 bench wall]
          seen: Small **stars** too young to belong to any figure sit along a bench, with their light turned low.
          text: One will follow anyone who draws it a constellation to be in. It lights like a lantern until the wedding.
          hides: Beneath the bench
          folk: Teaching a star its place
        - name: The North's gift
          needs: [outpost]
          draw: [1 crate centre]
          seen: A **crate** of blue ice holds a silence. No footfall can be heard near it.
          text: A chip of it silences its bearer for a turn, while it melts.
          hides: Frozen into the lid
          folk: Resting in the silence
        - name: The unmade beast
          needs: [outpost]
          draw: [1 cage wall]
          seen: A wicker **cage** holds a speckled egg, the gift of a forest. The label says that there has never been one before.
          text: Kept warm for a month, it hatches a six-winged beast the size of a hawk, which scouts for whoever reared it.
          hides: In the moss under the egg
          folk: Breathing warm air on the egg
        - name: The spare colour
          needs: [outpost]
          draw: [1 barrel wall]
          seen: A sealed **jar** from the rainbow leaks a colour that nobody has seen. The eye keeps returning to it.
          text: Anything daubed with it holds a watcher's gaze for a round, once.
          hides: Behind the jar
          folk: Staring at one stained finger
        - name: Things from the villages
          needs: [outpost]
          draw: [1 shelves wall]
          seen: A shrine lamp, a red shawl and a carved cradle stand on **shelves** among the wonders, just as carefully wrapped.
          text: Winds stole them from <home> as gifts for the bride, and each has an owner who would be a friend for it.
          hides: Folded in the shawl
          folk: Wrapping the cradle in mist
        - name: The folded island
          needs: [outpost]
          draw: [1 chest centre]
          seen: Surf sounds from an open **chest**. A whole island lies in it, very far down, with birds rising from its cliffs.
          text: It is the sea's wedding gift. An arm put in brings out a day's fruit, once a day. The chest cannot be moved.
          hides: On the beach
          folk: Pouring rain into the chest
        - name: The desert's gift
          needs: [outpost]
          draw: [1 table centre]
          seen: One **drop** of water rests on a cushion, on a table of red stone. It is all that the giver had.
          text: Whoever drinks it needs no water for a year. It was the desert's gift to the god, and sandstorms hunt the thief in any dry land.
          hides: Inside the cushion
          folk: Shading the drop with both hands
      dressing:
        - {id: light, needs: [source], text: "Low red light comes from the west wall, through solid stone."}
        - {id: dew, needs: [source], text: "Dew is falling here, and a blackbird sings somewhere."}
        - {id: hen, needs: [source], text: The marks of a walking stick cross the gold dust.}
        - {id: wrapping, needs: [outpost], text: Torn wrappings of mist lie along the floor.}
        - {id: scent, needs: [outpost], text: "The draught smells of cedar, then of snow, then of low tide."}
      traps:
        - name: The held moment
          needs: [source]
          seen: A slanting **beam** of amber light crosses the way. The dust in it does not move.
          text: Whoever touches it must <save str> or be held there until something shades them. Their torch burns on.
          avoid: Hold up a cloak, and pass in its shadow.
        - name: The wrapped squall
          needs: [outpost]
          seen: A grey **bundle** strains against a ribbon that is stretched across the floor.
          text: A touch slips the bow. All must <save dex> or be flung down for <damage 1d6>, and every flame goes out.
          avoid: Hold the knot shut while the others pass.
      specials:
        - name: The vowing stone
          needs: [source]
          draw: [1 altar centre]
          seen: A plain **stone** has two hollows for hands, one of them a yard wide. Words spoken near it hang in the air, shining.
          text: Two who make a vow here each know always where the other is, and may take the other's wounds. Whoever breaks it is never again able to see anything between sunset and dawn.
