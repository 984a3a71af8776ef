premises:
  - name: the Rush
    tone: plain
    cast: {finder: person she, merchant: person he, tester: person}
    opening: >-
      Last spring a well-digger came up out of her shaft with a lump of gold the size of a loaf. Now half the world is walking to <source>,
      the crops stand uncut behind them, and a shovel costs as much as a horse. The deepest shafts have just broken into galleries that someone else dug.
    history: >-
      <finder> was sinking a well on waste ground for <merchant>, who kept a failing shop. <tester> assayed what she found and called it the purest ever seen.
      Thirty thousand people came within six months, and the shop became the Long Counter, which sells them everything. <finder.first> went down into the old galleries
      on the day that they were opened, and has not come up.
    gains: Whoever sells tools or food. One digger in a hundred. Bondsmen, whom nobody has time to chase.
    suffers: The old and the young, left with the farms. Anyone who lives downstream, or on a fixed wage. The other ninety-nine.
    rule: >-
      Tools, food and beasts cost double, and five times as much within sight of the diggings. Each week a hireling must <save int> or leave for the gold.
      Anyone may dig for a day within two hexes of <source.name>, and roll 1d20. On 16 to 19 they find <coins 5>, and on 20, <coins 100>.
    source:
      name: the Loaf Diggings
      where: [high, dry, heath, tundra]
      seen: >-
        Two miles of ground have been turned inside out. Windlasses stand as thick as a wood, and the noise of the rockers is like surf.
        In the middle of it all is one ordinary well, with a fence round it and armed men on the fence.
      theme: mine
      tenants: deep ganger
    outpost: {theme: smugglers, tenants: claim-jumper}
    truths:
      - text: >-
          There is no gold in this ground. <merchant> found one hoard in the old galleries, melted it into lumps, and put the first where <finder> would dig. It comes back over
          his counter by day, and his gangers plant it again by night. The same six hundredweight has been found thirty times, and has bought him a third of the farms in the country.
        endings:
          - name: Cry the cheat
            how: Bring <finder> up the well, with a nugget mould, and let her speak to the diggers.
            price: Thirty thousand ruined people learn it at once. They hang <merchant>, and burn his shop, the only store of food within a week's walk.
            after: The roads are full of beggars going home. The deeds were burnt with the store, and whoever gets back first has the farm.
          - name: Let it run dry
            how: Seize the hoard and the deeds, and make <merchant> feed the diggers homeward while the finds dwindle.
            price: He goes unpunished and honoured. <finder>, whom he has kept chained below, will tell everything unless she is silenced.
            after: The field is said to be worked out. Most farms are returned, and some hundreds of diggers stay, certain that it lies a little deeper.
      - text: >-
          There is too much. Under the galleries is a mass of solid gold a mile across. Its first finders starved, with everyone rich and nobody sowing, and the last of them walled it up.
          <finder> has seen it and understood that one cartload a day would make every coin in the world a pebble. <merchant> pays gangers to guard the wall, while he turns his own gold into land.
        endings:
          - name: Drown it
            how: Help <finder> to break the old sluice, and let the deep water into the galleries.
            price: Each person takes what they can swim with. Any digger who will not believe the warning dies below.
            after: The diggings are a round lake. Money is still money, and a few people know what is under the water and watch each other.
          - name: Throw down the wall
            how: Open the last gallery, and lead the diggers in.
            price: Within a season gold buys nothing, the party's included. Kings cannot pay their soldiers.
            after: Every debt in the country has been paid off in an afternoon. Wealth is reckoned in barley, and the poor roof their huts with gold.
      - text: >-
          The gold is wages. A people who live far below have put it out in the way that they always hire, in advance, at a day's work for each coin's weight. They suppose that everyone who picked it up understood.
          They need hands to shore up the root of the country, which is cracking. <finder> is working off her loaf, and the rest will be sent for.
        endings:
          - name: Give it back
            how: Return gold to the paying floor, weight for weight. Any gold will do, and the Long Counter's strongroom holds enough.
            price: The shoring is not done. Within ten years the ground will give way under <near>.
            after: Nobody is sent for, and nobody is rich. There are small earthquakes, and the wells taste of iron.
          - name: Strike a fair bargain
            how: Bring the diggers' leader down to treat, with <finder> to interpret.
            price: A thousand people must go below each year, by lot, and one of the party with the first draft as a pledge.
            after: The country has a strange, steady trade. Those who come back are pale, well paid, and uneasy under the sky.
    endings:
      - name: Draw them off
        how: Plant gold worth <coins 2000> beyond the border, and have <tester> swear to it.
        price: Another country gets the rush, and several hundred die on the road there. Whatever is under <source> stays as it is.
        after: The diggings empty within a week, with pots still on the fires. Those too poor to follow have gone back to the fields.
    clock:
      - {day: 12, deed: "A nugget as big as a fist is carried through <home>, and its carters and bakers leave that night.", sign: "Another great find! There is nobody left in <home.name> who can bake, and bread has doubled.", effects: {dear: <home>}}
      - {day: 40, deed: "The ruler of <near> tries to follow the townspeople to the gold, and takes the common chest.", sign: "The ruler of <near.name> was stopped on the road to the gold with the common chest, and has been put out.", effects: {depose: <near>}}
      - {day: 85, deed: "Spoil from the diggings slides across the road by <near>, with a camp underneath it.", sign: "A hill of tailings has come down near <near.name>. They dug for the gold first, and then for the people.", effects: {close: <near>}}
      - {day: 130, deed: "The crops that nobody cut are missed. Diggers who have gold and no food come foraging round <home>.", sign: "A man was found starved outside <home.name> with nine ounces in his belt.", effects: {roam: <home>}}
      - {day: 175, deed: "The deep gangs break into a second level of the old galleries under <source>, and are paid double to say nothing of the tools that they found there, still warm.", sign: "Diggers from the deepest shafts are drinking alone in <home.name>, and will not sleep on a ground floor."}
      - {day: 220, deed: "A whole street of the camp is found empty one morning, with a new shaft in the middle. The gangers fence it off. The assayer, <tester>, asks why, and is killed.", sign: "Two hundred diggers have gone in a night, and the assayer has been found down a hole.", effects: {kill: <tester>}}
      - {day: 265, deed: "So much gold has come up that it buys nothing. The traders of <home> ask for iron, salt or work instead.", sign: "A child in <home.name> has been seen throwing nuggets at crows. Coin buys half of what it did.", effects: {dear: <home>}}
      - {day: 310, deed: "The shafts reach <near>, whose people pull down their own houses to dig under them.", sign: "<near.name> has been dug up, street by street. Nobody lives there now.", effects: {empty: <near>}}
      - {day: 360, deed: "The diggings fall in, from <source> to the last claim, with the night shift below. The rush is over. Those who are left have no fare home, and take to the roads.", sign: "The goldfield has sunk thirty fathoms in a night. Ragged diggers are on every road to <home.name>, and picks can still be heard under the ground.", effects: {roam: <home>}}
    hooks:
      - >-
        A digger from <home> wrote that he had made his pile and would be back for the reaping. His letter came from <outpost>, <outpost.way>, where he had found a cheap bed.
        His wife has cut four acres alone since then, and offers half of whatever he was carrying.
      - >-
        The mother of <finder>, who began it all, lives on charity in <home>. She has had nothing from her famous daughter but a scrap of paper, sent by way of the inn at <near>, <near.way>,
        that says DON'T LET THE BOYS COME. The boys have gone. She gives the party the family's claim, next to the well itself, to bring back any of the three.
    bans: [gold rush, prospector]
    pieces:
      world-names: [{id: diggings, text: the Golden Waste}, {id: unreaped, text: the Unreaped Country}, {id: colour, text: the Land of Promise and Spoil}]
      landmarks:
        - name: the Dropped Scythes
          needs: [faint]
          text: Nine scythes lie in a slanting row, just where the mowers were when a rider shouted that gold had been struck. Their dinner is still tied in its cloth. The footprints go <source.direction>, running.
          do: The blades are sound. Any settlement would give a week's board for them, and a month's if the party will reap with them.
        - name: the Road of Leavings
          needs: [faint]
          text: The gold-seekers' track is lined with what they found too heavy. First come clocks and bedsteads, then anvils, then books. People have pinned their names to things, meaning to collect them when they are rich.
          do: A shift's search finds any common household thing or tool, but no pick or shovel.
        - name: the Chalked Doors
          needs: [faint]
          text: Five cottages stand open, with GONE TO THE GOLD on every door. On the last, someone has added in lower, shakier letters, ALL BUT ME. A thread of smoke comes from that chimney.
          do: The old man inside is feeding five households' animals. Draw his water for a day, and take a mule whose owner will not be back.
        - name: the Shovel Smith's
          needs: [faint]
          cast: {smith: person}
          text: At a forge by the wayside, <smith> is beating ploughshares, helmets and a shrine gate into shovels for the gold diggings. Each is sold before it is cold. The horses taken in payment stand about, starving.
          do: A horse costs <price 10> here, or any twenty pounds of iron. It needs a week's feeding before it can be ridden.
        - name: the Hopeful Holes
          needs: [faint]
          text: Some gold-seekers could not wait to reach the diggings, and tried here. There are three hundred pits, none deeper than a man. They have ruined a widow's only pasture, and her last cow lies dead in one.
        - name: the Barrow Train
          needs: [faint]
          text: A file of people with wheelbarrows goes by towards the <source.direction>, all day, with a pick and a pan on every load. They come from six countries, and all are bound for the gold diggings.
          do: Walk with them, and the party cannot be lost or ambushed on the way to <source>. It goes at half speed, and something is stolen each night.
        - name: the Stranded Congregation
          needs: [faint]
          text: A roofless chapel has scaffolding up and mortar hard in the tubs. The masons left for the gold strike. The priest, who is seventy, carries the stones up himself, and begs an hour's labour of every traveller.
        - name: the Two Streams
          needs: [faint]
          text: Two paths run side by side. The one towards the gold diggings is broad, and littered with song sheets. The one coming back is a foot wide, and keeps behind whatever cover there is.
          do: Those who failed go home by the narrow one, ashamed to be seen. One such digger gives a true map of the camp for a meal, and begs not to be named at home.
        - name: the Nugget Stone
          needs: [faint]
          text: A plaster copy of the first great lump of gold, as big as a loaf, has been set on a post. Everyone bound for the diggings touches it. Those who came back with nothing have scratched curses down the post.
        - name: the Children's Farm
          needs: [faint]
          cast: {eldest: person she}
          text: Seven children are working a holding by themselves, their parents having gone for gold. <eldest>, who is thirteen, wears her father's hat. They keep a lamp burning on the <source.direction> side.
          do: She gives the party a letter. She hopes that it will reach her father. He is alive at <source>, has found nothing, and is too ashamed to come home.
        - name: the Egg Woman's House
          needs: [faint]
          text: A new house with glass windows stands beside a henyard. Its owner has never dug an inch, and sells eggs to the passing gold-seekers. Her neighbours borrowed from her to go, and their families now work her land for their keep.
        - name: the Short Cut
          needs: [faint]
          text: A painted hand points away from the track, promising THE GOLD IN HALF THE TIME. Wagon ruts follow it. Far out along them stand the wagons, abandoned, with crows on the shafts.
          do: The short cut leads nowhere. One family is alive out there, a shift away, with two days' water. The shop at the diggings sold them the false map, and they will say so anywhere.
        - name: the Empty Guardhouse
          needs: [faint]
          text: The garrison of this post was ordered to stop its district from running off to the gold strike. Their helmets are stacked on the step. They ran off to the gold themselves, and nobody unlocked the cell. Its prisoner's arm still reaches through the bars.
          do: Six spears and a crossbow remain in the rack, and a warrant to arrest anyone at all for leaving their work.
        - name: the Pan Graves
          needs: [faint]
          text: Twelve graves lie by the way, each marked with a gold pan that has never been used. The names scratched on them are from very far off. One adds HOW MUCH FURTHER.
        - name: the Yellow Water
          needs: [middle]
          text: All the water here runs thick as porridge with the washings of the gold diggings. It has buried a mill to the eaves. The miller's family is living on the roof.
          do: Whoever drinks it before the mud has settled must <save con> or lie sick for a day. A bucket left overnight has, one time in six, <coins 2> at the bottom.
        - name: the Canvas Street
          needs: [middle]
          text: A street of tents, painted to look like inns and gaming houses, runs for two hundred yards through open country. It moves with the gold-seekers. A man who lost everything last night is being carried out of one.
          do: A bed is <price 5>. Anyone who shows gold here is urged by paid touts to lodge at <outpost>, whose keepers murder rich guests.
        - name: the Letter Wall
          needs: [middle]
          text: Thousands of letters from home are wedged in the cracks of a rock, addressed to a name and THE DIGGINGS. Men go along it with their lips moving. The rain has got at the lower rows.
          do: Each letter carried to its owner at <source> makes a friend there. One is for <finder>, who made the first strike. Her mother asks why she has not been seen for months.
        - name: the Washerwomen's Claim
          needs: [middle]
          text: Diggers' shirts hang in hundreds on ropes. The women here wash them for nothing, and run the water off over fleeces. They have had more gold out of the seams and cuffs than most men get from the ground.
        - name: the Stump Country
          needs: [middle]
          text: Everything that would burn or prop a shaft has been taken from here to the diggings, including the fences and the roofs. One fruit tree is left. An old woman has chained herself to it.
          do: Guard it for a night against 2d4 diggers, and she shows a forgotten shaft that leads into the old galleries under <source>.
        - name: the Lucky Man's Folly
          needs: [middle]
          cast: {lucky: person he}
          text: A marble staircase goes up to nothing. <lucky> found nine pounds of gold in one morning, and it was spent before the walls were begun. He lives under the stairs, hiding from the masons whom he never paid.
        - name: the Quicksilver Sheds
          needs: [middle]
          text: Gold dust is cooked out of quicksilver here, in open pans. Nothing grows for a bowshot round. The workers are well paid, and their hands shake so that friends have to feed them.
          do: A flask of quicksilver costs <price 15>, and doubles a digger's finds for a week. Whoever uses it for a month must <save con> or shake for life, at <attack -1>.
        - name: the Free Camp
          needs: [middle]
          text: A heap of filed-off collars marks a camp of runaway bondsmen, bound for the diggings. They have a smith who will free anyone, and lookouts posted for their masters' dogs.
        - name: the Assayer's Wagon
          needs: [middle]
          text: A queue half a mile long leads to a wagon with a pair of scales. Nearly everyone has brought fool's gold. It is thrown on a glittering heap behind the wagon, where ruined people sit with their heads in their hands.
          do: The assayer, <tester>, is uneasy that every true nugget is equally pure, as river gold never is. The party may have a stone for testing gold, in return for rock from the bottom of the first well at <source>.
        - name: the Honeycomb
          needs: [strong]
          text: The gold claims here are eight feet square, and every one has a shaft. The paths between are a boot wide. Voices come up from all of them, and at night the whole plain glows from below.
          do: Running or fighting here takes <check dex>, or it is a fall of thirty feet. One shaft in six joins the old galleries under <source>.
        - name: the Long Counter's Yard
          needs: [strong]
          text: One shop counter runs for three hundred feet under an awning, with scales at every yard. Diggers with no gold pay in title deeds. Shovels are sold dear to newcomers at one end, and bought back for a loaf from the ruined at the other.
          do: Its owner, <merchant>, serves here in an apron, and remembers every face. He gives any armed party <price 100> of credit, and a month later demands it back or their service in evicting a debtor.
        - name: the Grey Alps
          needs: [strong]
          text: The spoil of the gold diggings stands in ranges two hundred feet high, smoking with dust. Children and the very old crawl over the slopes, sieving it for the third time.
          do: The children have found ancient tools in it, from the old galleries under <source>. For bread they show which shaft breaks through to them.
        - name: the Meeting Barrel
          needs: [strong]
          text: An upturned barrel for speakers and a beam for hangings are all the law that the gold diggings have. The rules are burnt into the staves. One man, one claim. Tools left in a hole hold it. Thieves hang.
          do: Anyone may beat the barrel and be heard by a thousand diggers, who vote at once and act within the hour.
        - name: the Fever Gully
          needs: [strong]
          text: The sick of the gold diggings are laid in a worked-out trench, out of the way. Those who can move are scraping at its sides with spoons.
        - name: the Broken Gallery
          needs: [strong]
          text: A landslip has cut across a tunnel far older than the gold-diggers' shafts, and left it open like a pipe. It is perfectly round and smooth. Warm air comes out, and the diggers have not staked it.
          do: It leads into <source> behind the guards. It is a yard high, and packs must be pushed ahead.
        - name: the Well-Digger's Hut
          needs: [strong]
          text: The hut where the finder of the first nugget lodged has been whittled nearly away by diggers, who carry the splinters for luck. She has not been seen for months. People leave candles at the door, and pray to her for gold.
        - name: the Sifted Dead
          tone: grim
          needs: [faint]
          text: Diggers swallow their gold to get it home past the robbers, and the robbers have learnt this. Six men lie in a row beside a trough and a sieve. Five of them had found nothing.
        - name: the Boy Hire
          tone: grim
          needs: [middle]
          text: The narrowest shafts at the gold diggings pay best, and orphans are let out here by the day to go down them. An iron hoop hangs at the gate. Those who can no longer pass through it are turned loose.
          do: The fourteen children can be bought for <price 60>, or taken from three guards. They know ways into <source> that no adult has seen.
        - name: the Gilded Flock
          tone: wondrous
          needs: [faint]
          text: Small birds that bathe in the dust of the gold diggings come here to roost. At sunset ten thousand of them turn together, and the whole sky flashes gold. Even the gold-seekers put down their barrows.
          do: Sweeping under the roost yields <coins 10>, once a month. At dawn the birds fly straight to <source>.
        - name: the Bared Giant
          tone: wondrous
          needs: [middle]
          text: Gold-seekers have sluiced away a whole ridge, and uncovered a stone face sixty yards long, lying on its cheek. It held no gold, so they moved on. Rain has collected in the eye, which follows the moon.
        - name: the Golden Guide
          tone: wry
          needs: [faint]
          cast: {author: person he}
          text: <author> sells copies of his book, A Fortnight to Fortune at the Gold Diggings, from a stall. He has never been. It advises bringing a small rake, and something to carry it all home in.
        - name: the Duke's Hole
          tone: wry
          needs: [middle]
          text: A duke has come to dig for gold like anybody else. He stands at the bottom of a carpeted pit, pointing, while a footman in a wig does the part with the shovel.
          do: The footman has pocketed <coins 80> so far, and will split it with anyone who gets him dismissed.
      situations:
        - name: The homecoming nugget
          needs: [faint]
          cast: {digger: person he}
          seen: <digger> sits a mile from his own gate, in rags, turning over a lump of gold like a hen's egg. He has been here for days.
          twists:
            - needs: [truth-1]
              truth: He found it in spring, bit it, and spent it at the diggings' only shop. Months later he dug it up again, with his own tooth mark in it. The shopkeeper, <merchant>, reburies the gold to keep the rush going. The digger has sold his wife's field to stay so long, fears that he is mad, and asks the party to look at the mark.
              outcomes:
                - {when: He is brought to tell the diggers, now: "The roadside is empty. <digger> shows his nugget round the camps, has been beaten twice, and has found three others with stories like it."}
                - {when: He is told to go home and say nothing, now: "<digger> has bought back half a field, and passes for a lucky man. Six neighbours have set out on the strength of it.", news: Another one has come home with gold.}
            - needs: [truth-2]
              truth: He crawled through a crack at <source>, and cut this from a wall of solid gold that went beyond his light. <finder>, who made the first strike, caught him and swore him to silence, for gold will be worthless once that is known. He talks in his sleep, and dares not go home.
              outcomes:
                - {when: He is persuaded to spend it on land, now: "<digger> has a farm, six cows and no money at all. He sleeps in the barn, alone, and has drawn the crack for the party."}
                - {when: His story gets out, now: "<digger>'s gate hangs open. Armed men took him back to <source> as a guide, and a moneylender near by is quietly buying barley.", news: Armed men have dragged a lucky digger back to the goldfield.}
            - needs: [truth-3]
              truth: The gold is wages, left out by a people underground, and whoever takes it owes them work. Its three hundred tiny notches are the days that he owes. They knock under his bed each morning, wherever he sleeps, and will soon fetch him. He will not bring that to his children, and cannot bear to drop the gold.
              outcomes:
                - {when: The party takes the nugget from him, now: "<digger> is home, poor and sleeping well. The knocking has gone with the gold, and comes each morning under whoever has it."}
                - {when: He goes home with it, now: "<digger>'s family have new shoes, and a neat round hole in the bedroom floor. He was taken down it by night, to work off the gold, and his wife sleeps beside it."}
        - name: The last reaper
          needs: [faint]
          cast: {widow: person she, town: settlement}
          seen: <widow> is getting in a whole hamlet's crop alone, by day and by lantern. Gold-seekers stream past within twenty yards.
          twists:
            - truth: It is the winter's food for thirty old people, and will be spoilt <due>. Twenty hands could save it in a day. The passers-by will not stop for any wage, but could be lured by a rumour of gold in the field, or forced.
              says: There's a madwoman by <here.landmark>, <here.way>, who runs at travellers with a sickle.
              fact: <widow> is only begging them to help her reap.
              deadline: {days: 8, now: "The crop lies black and sprouting. <widow> has led thirty old people to beg in <town>, and comes back to glean what the birds have left.", effects: {dear: <town>}}
              outcomes:
                - {when: The crop is got in, now: "The ricks are thatched. <widow> has the only food for miles, sells it dear to gold-seekers, and gives the party all that they can carry."}
                - {when: The old people are moved instead, now: "The hamlet is shut up, and hogs have the crop. <widow> and her thirty lodge in <town>, where they hear everything and tell the party."}
        - name: The partners
          needs: [faint]
          cast: {one: person he, two: person he}
          seen: Two men sit ten feet apart with a small, heavy bag between them. Their eyes are red, and each has a hand inside his coat.
          twists:
            - truth: <one> and <two> were friends from the cradle, and dug <coins 200> together. Each fears that the other will kill him for it, and neither has slept for four nights. Each privately begs the party to carry the bag and walk between them. Neither has ever meant the other any harm, and the next sudden movement will kill one.
              outcomes:
                - {when: The gold is divided and both sleep, now: "<one> and <two> keep a rest hut here for homeward diggers, with a strongbox and a watchman. The party never pays."}
                - {when: One of them draws, now: "<one> lives beside the grave of <two>, and has buried the bag in it. He asks travellers to take him to a judge.", effects: {kill: <two>}}
        - name: The assayer's apprentice
          needs: [faint]
          cast: {lad: person}
          seen: <lad>, with acid-stained fingers, is walking away from the gold diggings, against the stream of barrows, and keeps looking back.
          twists:
            - needs: [truth-1]
              truth: <lad.first>, the assayer's apprentice, cut a nugget open and found the half-melted ear of a statue inside. The gold is an old hoard, recast and planted by the shopkeeper, <merchant>, whose two killers are an hour behind. <lad.first> has the half in one boot, and wants company as far as <home>.
              outcomes:
                - {when: The apprentice reaches safety, now: "Nobody is here. <lad> tests coins in <home>, and will show the golden ear to any crowd that the party can keep order in."}
                - {when: The followers get what they came for, now: "One boot lies in the ditch. <lad> is dead, and <merchant> has sent the party an offer of credit, to buy their silence.", effects: {kill: <lad>}}
            - needs: [truth-2]
              truth: <lad.first>, the assayer's apprentice, saw a nugget that had been sawn out of something far larger. It proves that there is enough gold below to make it worthless. The shopkeeper, <merchant>, wants that hidden while he buys land, and his two killers are an hour behind. <lad.first> wants company as far as <home>.
              outcomes:
                - {when: The apprentice reaches safety, now: "Nobody is here. <lad> works in <home>, takes wages only in flour, and has drawn the party the marks of the saw."}
                - {when: The followers get what they came for, now: "One boot lies in the ditch. <lad> is dead, and <merchant> has sent the party <coins 50> to buy their silence.", effects: {kill: <lad>}}
            - needs: [truth-3]
              truth: <lad.first>, the assayer's apprentice, found the same tiny stamp on every nugget, a hand holding a pick. The gold is wages, left out by a people underground who will fetch whoever takes it. <lad.first> has guessed as much, has thrown away <coins 90> in savings, and wants company as far as <home>.
              outcomes:
                - {when: The apprentice reaches safety, now: "Nobody is here. <lad> lives on an upper floor in <home>, and can tell from any nugget how many days' work its holder owes."}
                - {when: The party goes back for the savings, now: "A scraped hole marks where the savings lay. <lad> has gone on alone. Whoever holds that gold owes the people below a day's work for each coin's weight, and hears knocking at night."}
        - name: The grubstake
          needs: [faint]
          cast: {chosen: person, town: settlement}
          seen: <chosen> is lying in a ditch with a broken ankle, clutching a new shovel.
          twists:
            - truth: The poor of <town> sold their beds to send one person to the gold, and drew lots. <chosen.first> fell on the second day. Their paper gives a claim at <source>, which lapses if nobody works it. <chosen.first> offers a half share to anyone who will go in that name.
              says: We've a share in a gold mine, you know. Our partner should be well past <here.landmark> by now, <here.way>.
              fact: False. <chosen> lies there with a broken ankle.
              outcomes:
                - {when: The party takes up the claim, now: "<chosen> mends in a hut here, and writes hopeful letters to <town>. The claim is the party's, and its shaft comes within a yard of the old galleries."}
                - {when: The shovel is sold and the money returned, now: "The ditch is empty. The poor of <town> have their beds again, and half of them will never forgive <chosen> or the party for the fortune that they lost."}
        - name: The false strike
          needs: [faint]
          cast: {owner: person she}
          seen: Sixty gold-seekers are digging one long, straight trench across a smallholding. <owner> walks beside it, suggesting where to try next.
          twists:
            - truth: Her sons went to the gold and left her with no water. She has been sprinkling filings from her wedding ring along the line of the channel that she needs, so that passing diggers will dig it. There are thirty yards to go, the ring is finished, and the diggers are growing ugly.
              says: Don't go all that way. They're finding it by <here.landmark>, <here.way>.
              fact: False. <owner> has salted the ground with filings from her ring.
              outcomes:
                - {when: More gold is found for the last stretch, now: "Water runs to the greenest plot in the district. <owner> feeds the party from it, and can tell planted gold from true at a glance."}
                - {when: The diggers learn the trick, now: "The trench is dry, and the house has been pulled down and panned. <owner> lives in the ruin, and puts passers-by on the wrong road."}
        - name: The fallen shaft
          needs: [middle]
          cast: {trapped: person, neighbour: person}
          seen: A windlass has sunk to its axle. Tapping comes from underneath. A ring of diggers stands round with shovels, and nobody is using one.
          twists:
            - truth: <trapped> is alive down there, with air that will fail <due>. A claim is forfeit once it has lain unworked that long, and this is a rich one. <neighbour> has promised everyone a share for standing still. Most are ashamed, and would follow the first person to start.
              deadline: {days: 3, now: "<neighbour> works the claim with eight partners, who do not look at each other. They found the body within a yard of the top.", effects: {kill: <trapped>}}
              outcomes:
                - {when: The digger is got out, now: "<trapped> works the claim on a crutch, and puts by a fifth for the party. <neighbour> has been driven off, and has joined the robbers."}
                - {when: The party stands still with the rest, now: "<neighbour> works the claim, and keeps the party's share ready. The dead digger's sister has arrived, and is asking who was there.", effects: {kill: <trapped>}}
        - name: The night cart
          needs: [middle]
          cast: {driver: person}
          seen: A covered cart from the great shop at the gold diggings has sunk to the hubs, far from any track. <driver> refuses all offers to help unload it.
          twists:
            - needs: [truth-1]
              truth: The shopkeeper, <merchant>, plants all the gold that is found at the diggings. The cart holds <coins 300> in nuggets, rolled in clay, with a list of the claims in which to bury them. <driver.first> has a brother starving on a claim that is not listed, and is sick of the work.
              outcomes:
                - {when: The driver is turned, now: "Deep ruts mark the place. <driver> still drives for the Long Counter, and tells the party each week which claim is going to be lucky."}
                - {when: The load is taken, now: "The cart stands empty. Nothing has been found at the diggings since, the camp is muttering, and <driver> has described the party to the shopkeeper's men.", news: It's been a bad week at the diggings.}
            - needs: [truth-2]
              truth: It is carrying mortar and dressed stone to <source>, to wall up a mass of gold so large that it would ruin all money. <driver.first> has not been told that, but is paid <coins 50> a trip for silence, and has begun to wonder why.
              outcomes:
                - {when: The cart is helped on its way, now: "Deep ruts mark the place. <driver> passes weekly, and will carry the party through the fence at <source> under the sacks."}
                - {when: The load is shown to the diggers, now: "The cart lies overturned. <driver> has fled, and diggers stand outside the fence at <source> all day, asking what is being walled up."}
            - needs: [truth-3]
              truth: It holds <coins 300> in nuggets, which the shopkeeper, <merchant>, is sending abroad. The people underground put that gold out as wages, and will not let it leave unearned. Each night they open the ground under the wheels. <driver.first> has seen their small grey hands, and wants to abandon the load.
              outcomes:
                - {when: The gold is left to sink, now: "A round, smooth shaft goes down where the cart stood. <driver> camps beside it, and has been handed up a marked stone, which shows the people below that its bearer owes them nothing."}
                - {when: The party takes the gold, now: "The cart stands empty and <driver> is gone. Small round holes open near the party's camps. The people below are following their gold, and want work for it."}
        - name: The foreigners' claim
          needs: [middle]
          cast: {elder: person, agitator: person}
          seen: Thirty diggers in foreign coats are quietly working ground that others gave up. A much larger crowd is gathering on the spoil heap above.
          twists:
            - truth: <elder>'s people are real miners, and get a bare living by care. <agitator>, who has found nothing, says that they are drawing off the gold, and will lead a mob against them <due>. <elder.first> has read the rock, knows that gold does not naturally lie in it, and has been afraid to say so.
              says: The foreigners by <here.landmark>, <here.way>, have a charm that pulls it out of other people's claims.
              fact: False. They are only skilled miners, and are about to be attacked.
              deadline: {days: 7, now: "Burnt tents and cut-off plaits lie in the mud. <agitator> has the claim, and finds nothing. The survivors are hiding in old shafts.", news: The foreigners have been run off the diggings., effects: {kill: <elder>}}
              outcomes:
                - {when: The crowd is turned, now: "The foreigners work behind a good bank. <elder> lends the party two miners, who can shore any roof and smell bad air."}
                - {when: The foreigners are led away by night, now: "<agitator> has the claim, and has drowned two men through not knowing how to drain it. <elder>'s people are sinking wells for farmers, and speak well of the party."}
        - name: The man who was below
          needs: [middle]
          cast: {ganger: person he}
          seen: A big man with a bandage over his eyes is being led along by a child. His skin is as white as a root.
          twists:
            - needs: [truth-1]
              truth: <ganger> worked under the well at <source>, until a crucible burst in his face. His work was casting old treasure into false nuggets, and he saw <finder>, who made the first strike, chained by the furnace. Two men are following to silence him, and he wants to be hidden.
              outcomes:
                - {when: He is hidden, now: "<ganger> plaits rope in a hut here, and has taught the party the knock for the well and the number of paces to the furnace."}
                - {when: He is left to go on, now: "A child sits by a heap of stones. <ganger> is under it, and the child can describe the two men and repeat all that he said.", effects: {kill: <ganger>}}
            - needs: [truth-2]
              truth: <ganger> worked under the well at <source>, and took a lamp into a walled-up cave of solid gold. The glare blinded him, though his eyes will mend. He saw the bones of its first finders, who starved when gold became worthless. Men who want the secret are hunting him, and he begs to be hidden.
              outcomes:
                - {when: He is hidden, now: "<ganger> is digging a vegetable garden here, and can see a little. He has taught the party the knock for the well, and advises a dim lamp."}
                - {when: He is left to go on, now: "A child sits by a heap of stones. <ganger> talked in an alehouse, and was questioned to death by men who now know about the wall.", effects: {kill: <ganger>}}
            - needs: [truth-3]
              truth: <ganger> found one small nugget, and was fetched by the grey people underground, who leave the gold out as wages. He paid for it with sixty days of propping a cracked roof in the dark, and daylight still hurts him. He is trying to warn the diggers, and is being stoned.
              outcomes:
                - {when: He is got a hearing, now: "<ganger> keeps a pit here, where a few dozen believers have thrown their gold. He has taught the party ten words of the speech of those below."}
                - {when: He is left to go on, now: "A child sits by a round hole. <ganger> has gone back down of his own will, saying that the work needed doing."}
        - name: The gold escort
          needs: [middle]
          cast: {sergeant: person she, robbers: group claim-jumper}
          seen: An ironbound wagon stands with its team cut loose. One woman with a crossbow sits on top. <robbers> are cooking, just out of range.
          twists:
            - truth: <sergeant> is all that is left of the escort. The wagon holds four hundred small packets, <coins 400> in all, each addressed to a digger's family. The robbers come from <outpost>, and offer the party a third to approach her as friends and stab her.
              outcomes:
                - {when: The wagon is brought through, now: "Burnt-out fires ring a patch of wheel marks. <sergeant> runs the escort again, and there is a household in every settlement that knows the party's names.", news: The diggers' money has come through at last.}
                - {when: The party takes the robbers' offer, now: "Four hundred torn wrappers blow about a broken wagon, each with a few lines to a wife or child. The party is welcome at <outpost>.", effects: {kill: <sergeant>}}
        - name: The finder's brothers
          needs: [strong]
          cast: {big: person he kin, small: person he kin}
          seen: Two boys are sinking a shaft at a slant, towards the fenced well, and carrying off the spoil by night in their shirts.
          twists:
            - truth: <big.first> and <small.first> are the brothers of <finder>, who made the first gold strike and then vanished down the well. They are sure that she is held there. Their tunnel has no props, and has nearly arrived. It will fall <due>, as anyone who has dug can see. They cannot afford timber and will not stop.
              deadline: {days: 10, now: "A long dent runs towards the fence. <small.first> sits at the end of it with his brother's hat, and will go anywhere with anyone who is going down.", effects: {kill: <big>}}
              outcomes:
                - {when: The tunnel is timbered, now: "A sound crawlway leads from the boys' tent into <source>. <big.first> and <small.first> guard its mouth, and wait for news of their sister."}
                - {when: The boys are sent home, now: "The slanting shaft has fallen in, on nobody. <big.first> and <small.first> are with their mother, and expect the party to bring their sister home."}
        - name: The bucket
          needs: [strong]
          cast: {cook: person she}
          seen: <cook>, who sends the gangers' dinners down the fenced well, is sitting behind her tent and staring into an empty pail.
          twists:
            - needs: [truth-1]
              truth: A message is scratched in the bottom. THE GOLD IS PLANTED. I AM CHAINED HERE. TELL THEM GO HOME. It is from <finder>, who made the first strike. <cook.first> has sunk her own savings in a claim, and is tempted to scour the words out.
              outcomes:
                - {when: An answer is sent down, now: "<cook> carries messages between the party and <finder>, one pail a day, and can lower a file or a knife under the stew."}
                - {when: The pail is shown about, now: "A new cook has the tent. <cook> was taken by the gangers, the pail is called a forgery, and the fence has been doubled."}
            - needs: [truth-2]
              truth: The pail went down tin and has come up gold. The workers below broke the old one, and have so much gold that they beat out another. <finder>, who made the first strike, is down there trying to keep that secret. <cook.first> is badly frightened, and has rubbed the pail with soot.
              outcomes:
                - {when: The pail is sent back down, now: "<cook> carries messages between the party and <finder>, who thanks them and wants their help to flood the galleries."}
                - {when: The pail is shown about, now: "<cook> has sold the pail and gone. Five thousand diggers are camped against the fence, and the gangers no longer come up at all.", news: Five thousand diggers are besieging the first well.}
            - needs: [truth-3]
              truth: A message is scratched in the bottom. THE GOLD IS WAGES. I OWE THE PEOPLE BELOW 4,212 DAYS. PICK UP NO MORE. It is from <finder>, who made the first strike. <cook.first> has been paid in gold dust since spring, and is terrified of being fetched to work it off.
              outcomes:
                - {when: Her gold is sent down the well, now: "<cook> is penniless and sleeps soundly. She carries messages between the party and <finder>, who is learning the language."}
                - {when: The pail is shown about, now: "<cook> was laughed off the field. A few diggers believed her, and are quietly passing their gold to newcomers and children."}
        - name: The old workings
          needs: [strong]
          cast: {scholar: person}
          seen: A carved slab has been hauled out of a gold shaft. Diggers are about to break it up for props, and <scholar> is lying across it to stop them.
          twists:
            - needs: [truth-1]
              truth: It lists the grave goods of one ancient king, six hundredweight of gold, brought from overseas because this country had none. That hoard is all the gold that the diggers have been finding. <scholar.first> needs a day to copy it. The shopkeeper, <merchant>, who plants the gold, has paid to have it smashed.
              outcomes:
                - {when: The slab is saved, now: "<scholar> keeps the slab under a bed, and has copied out for the party its plan of the king's chambers under <source>."}
                - {when: The slab is sold, now: "The slab has been pounded to gravel. <scholar> tells the diggers that there is no gold in the ground, and without proof is beaten for it."}
            - needs: [truth-2]
              truth: It lists the price of bread, year by year, from a grain of gold to a cartload. The first miners here found so much gold that it became worthless, and they starved. Its last lines tell how to flood the galleries, and <scholar.first> needs a day to copy them.
              outcomes:
                - {when: The slab is saved, now: "<scholar> keeps the slab under a bed, and has copied out for the party the order in which the sluice pins at <source> are drawn."}
                - {when: The slab is broken up, now: "The pieces prop a windlass. <scholar> expects a famine, has spent everything on grain, and guards it with a cudgel."}
            - needs: [truth-3]
              truth: It is a notice from a people underground, in nine dead languages. It says that the gold is wages, that whoever takes any will be fetched to work, and that those who come down with empty palms may discuss terms. <scholar.first> needs a day to translate it.
              outcomes:
                - {when: The slab is saved, now: "The slab stands upright by the path, with a translation that nobody stops to read. <scholar> will go below with the party as interpreter."}
                - {when: The slab is broken up, now: "The pieces prop a windlass. An exact copy has come up in the night beside them, set there by the people below, and <scholar> is translating it in secret."}
        - name: The winter party
          tone: grim
          needs: [faint]
          cast: {guide: person he}
          seen: Five well-fed people sit by a train of twelve wagons, bound for the gold. They have a great many spare boots for sale.
          twists:
            - truth: Sixty set out, and <guide> lost the way for a whole winter. These five lived by eating the rest, and have sworn to say that it was fever. The youngest, who was to be eaten next, slips the party a list of names, and asks them to write to the families before <guide.first> sees.
              outcomes:
                - {when: The five are brought to judgement, now: "Twelve wagons rot here, and <guide> hangs from a raised shaft. The youngest tends fifty-five markers, and gives travellers true directions.", effects: {kill: <guide>}}
                - {when: The party agrees that it was fever, now: "The wagons have gone on. <guide> is leading another train to the gold, and there is one small new grave where they stood."}
        - name: The dowser's daughter
          tone: wondrous
          needs: [middle]
          cast: {girl: person she, uncle: person he}
          seen: A girl walks slowly over the waste with her eyes shut. Her hair stands out towards the <source.direction>. Two hundred diggers tiptoe behind.
          twists:
            - truth: <girl> hears metals, as a chord that goes down for miles. Her uncle, <uncle.first>, hires her out to find gold, which hurts her ears. She says that under this very spot is a cave of singing iron that fell from the sky. She begs the party to dig down to it with her.
              outcomes:
                - {when: The party digs down with her, now: "A shaft leads to a black, ringing chamber where <girl> now lives. One blade left there overnight hums for a month afterwards near hidden metal."}
                - {when: She is kept to the gold, now: "<uncle.first>, her uncle, has grown rich. <girl> has stopped her ears with wax and hears nothing now, and the crowd has not yet been told."}
        - name: The man who found lead
          tone: wry
          needs: [faint]
          cast: {miner: person he}
          seen: <miner> sits weeping beside a shaft, among heaps of heavy grey rock. Passing gold-seekers pat him on the shoulder.
          twists:
            - truth: He has dug for gold for six months, and been obstructed at every turn by the richest vein of silver in the country. He thinks that it is lead. He will swap the claim for a decent shovel and directions to somewhere with less of it.
              outcomes:
                - {when: He is told what it is, now: "<miner> owns a silver mine, and is bearing up. He sends the party <coins 20> a month, and still pans for gold on his days off."}
                - {when: The party gives him a shovel, now: "The party owns a silver mine, and cannot hire one labourer, since it is only silver. <miner> writes from the diggings that he feels very close."}
      settlement-looks:
        - {id: shut, text: "Two houses in three are shut in <town>, their people gone to the gold strike. Grandmothers work the forge and the ferry rope. Every spade in the place is kept locked in the shrine."}
        - {id: outfit, text: "Every shop in <town> has turned to fitting out gold-seekers. Even the bakehouse sells picks, and bread is scarce. Strangers sleep in rows down the street, with their feet to the <source.direction>."}
        - {id: scales, text: "Coin has gone out of use in <town>. Everything is paid for in gold dust from the new diggings, by the pinch. Those who have not been digging have nothing that a shop will take."}
        - {id: board, text: "A board in the square of <town> lists everyone who has left for the gold diggings, with columns for RICH, DEAD and NO WORD. There is one mark in the first. People come to look at it."}
        - {id: stranded, features: [wall], text: "<town> is full of gold-seekers whose money ran out on the way. They live in their barrows along the wall, and beg each arrival for the price of a shovel."}
      streets-by-day:
        - id: strike
          text: A rider gallops through, shouting of a new strike. Within a turn the shops are shut, and any beast left tied in the street is gone.
        - id: salted
          text: A digger with a bad cough offers a claim at <source> for <price 50>, and shows a nugget from it. He has used the same nugget to sell six claims. This one has no gold, but its shaft opens into the old galleries.
        - id: rich
          text: A woman in rags is back from the gold diggings, and is buying food for every beggar. She has <coins 400> in her shirt, and has not noticed the three ruffians behind her.

      streets-by-night:
        - id: sweepers
          text: Children are panning the dirt from outside the inn door. They get <coins 2> a night, and tonight have found an ancient coin, dropped by a digger. They can point him out, and he knows a way into the old galleries under <source>.
        - id: shovels
          text: Two cutpurses are going through the stables for shovels, which the gold rush has made dearer than saddles. The party's packs are next.

      products:
        - name: claim maps
          text: Six different maps of the diggings are sold in <town>, at <price 5>. All show the way to <source> truly, but the gold marked on them is invented.
        - name: quicksilver
          text: A flask for drawing gold out of gravel is <price 40> in <town>. It adds 2 to a week's rolls for digging, and the user must <save con> or have the shakes for a month.

      troubles:
        - id: watch
          cast: {beasts: lair}
          text: The whole watch of <town> has gone to the gold diggings, and <beasts> are prowling closer. Old women stand guard in the men's helmets, as a bluff. The attack will come <due>, unless someone deals with the raiders or brings the watch home.
          deadline: {days: 14, now: "<town> has been raided by <beasts>, and its stores carried off. The old women still stand guard, fewer than before.", effects: {dear: <town>}}
          outcomes:
            - {when: The raiders are driven off for good, now: "The old women of <town> have kept the helmets, and the watch. They open the gate to the party at any hour.", effects: {clear: <beasts>}}
            - {when: The raiders are pointed at the diggers' track, now: "<town> is left in peace. Gold-seekers are being taken by <beasts> at the rate of three a week, and nobody here mentions it."}
        - id: deeds
          cast: {agent: person}
          text: The men of <town> have been paying for their food at the gold diggings with their farms. <agent> has come from the Long Counter, the shop there, with nineteen deeds, to turn out families who had not been told. The deeds are in a saddlebag at the inn, and there are no copies.
          outcomes:
            - {when: The deeds are destroyed, now: "Nineteen families of <town> keep their land, and will swear to anything for the party. The Long Counter has stopped their men's food, and the town's supplies.", effects: {dear: <town>}}
            - {when: Terms are made for the families, now: "The Long Counter owns half of <town>, and the old owners stay on as tenants. <agent> is steward, and passes the party useful news."}
        - id: rich
          cast: {lucky: person}
          text: <lucky>, once the swineherd of <town>, has come back from the diggings with a sack of gold, and is buying the debts of everyone who was ever unkind. <town.ruler> is next. <lucky.first> would stop for a public apology from the ruler, who shut the swineherd's mother out to freeze.
          outcomes:
            - {when: The apology is made in public, now: "<lucky> has burnt the debts and is paying for a new well in <town>. Both <lucky.first> and <town.ruler> count the party as friends."}
            - {when: The debts are called in, now: "<lucky> owns <town>, and dines alone in the hall. The old ruler has been turned out to beg.", effects: {depose: <town>}}
        - id: under
          cast: {digger: person}
          text: Since the gold strike, people in <town> have been secretly digging under their own floors. The cellars have begun to meet, and the main street sounds hollow. It started when <digger> found gold dust in a cellar. It had only fallen from a lodger's boots, as <digger.first> now knows and dares not say.
          outcomes:
            - {when: The truth about the dust is told, now: "<town> has propped its street and gone back to work. Tunnels join every cellar, and <digger>, whom nobody else speaks to, has shown them to the party."}
            - {when: The digging goes on, now: "The main street of <town> has fallen in, and carts cannot pass. <digger> and the neighbours are panning the wreckage.", effects: {close: <town>}}
        - id: doctor
          cast: {healer: person she}
          text: Gold-seekers have brought a flux to <town>, and its only healer, <healer>, has her barrow packed for the diggings. Thirty years' nursing has left her a pauper. She would stay for <price 80>, or if someone stopped the strangers from camping above the spring.
          outcomes:
            - {when: The camp is moved from the spring, now: "The flux has left <town>. <healer> has unpacked, with some bitterness, and physics the party for nothing."}
            - {when: She is helped on her way, now: "<town> has a row of small new graves, and no healer. <healer> has a tent at the diggings, knows everyone's secrets, and owes the party a kindness."}
      residents:
        - {id: wife, job: dairy keeper, text: "<them> gets a cheerful letter from the diggings each month, and has noticed that the last three are in a different hand. <them.first> wants the party to ask at <source>. The digger is dead, and a friend has been writing in his name."}
        - {id: back, job: cobbler, text: "<them> came back from the gold with nothing, and goes out at night so as not to be asked. <them.first> knows every shaft at <source>, and would go again, as a guide, at one word."}
        - {id: master, job: well-digger, text: "<them> trained <finder>, who made the first gold strike and has not been seen for months. <them.first> lends rope and tackle to anyone who will go down the well at <source> to look for her."}
        - {id: miser, job: moneylender, text: "<them> saved for fifty years, and the gold rush has raised prices until it will barely buy a mule. <them.first> will stake any party that means to put a stop to the gold, by whatever means."}
      rumours:
        - {id: pick, text: "At <source>, <source.way>, you can pull up a weed and shake gold out of its roots.", fact: "False. Most find nothing, and the best ground is fenced."}
        - {id: palace, text: "The woman who found it lives abroad now, in a palace, and bathes in milk.", fact: "False. <finder> has never left <source>."}
        - {id: tunnels, text: "They've broken into tunnels under the diggings, and the Long Counter's men won't let anybody down.", fact: "True. The way in is the first well at <source>."}
        - {id: smoke, needs: [truth-1], text: "Smoke comes out of the first well at night. There's a dragon on that gold.", fact: "There is smoke. <merchant> has a furnace under <source>."}
        - {id: timely, needs: [truth-1], text: "It's providence. Whenever folk start packing up to leave, somebody makes a big find.", fact: "It is not providence. <merchant> plants the gold."}
        - {id: land, needs: [truth-2], text: "The man who owns the Long Counter won't keep gold overnight. He's turned holy, and buys only land and seed.", fact: "He does, and not from holiness. <merchant> knows how much is under <source>."}
        - {id: gutter, needs: [truth-2], text: "My cousin saw a drainpipe from those old tunnels, and he swears that it was gold.", fact: "True. It was the cheapest thing that the builders of <source> had."}
        - {id: ran, needs: [truth-3], text: "The lucky ones never stay. Tent's empty by morning, and not a word to their mates.", fact: "They have not run off. A people who live under <source> have fetched them, to work off the gold."}
        - {id: shake, needs: [truth-3], text: "All that digging's making the ground shake. We had a plate off the shelf.", fact: "Wrong way round. The ground was failing first, and the gold at <source> was put out to hire help."}
      weather:
        - {id: dust, text: "A yellow haze blows from the <source.direction>. It is the dust of the diggings, and gets into the bread."}
        - {id: downpour, text: "A downpour. Afterwards every traveller walks bent double, looking in the gullies."}
        - {id: glow, text: "Low cloud. At night it is lit from below, to the <source.direction>, by ten thousand fires."}
        - {id: bright, text: "Sharp sunshine, in which every wet pebble glitters. Hirelings lag behind."}
      monsters:
        - name: claim-jumper
          plural: claim-jumpers
          kind: folk
          tags: [talks, raider, thief]
          hd: 1
          ac: 8 [11]
          morale: 7
          number: 1d4+1
          lair: 2d4+2
          where: [land, underground]
          look: A digger in good boots that do not fit, with clean hands and a short pick.
          special: Can tell from a person's walk how much gold they carry, and strikes the richest at <attack +2>. Stops to gather any that is thrown.
          want: To go home with what everyone was promised.
          doing: [Scraping a name off a tool handle, Slitting the seams of a coat, Weighing dust with a thumb on the pan]
          clues: [A claim peg pulled up and thrown aside, A money belt cut through from behind]
          fresh-clues: [A friendly voice asking whether there has been any luck, Someone falling into step behind]
          sounds: [small weights clinking, cloth being ripped]
          alarm: Put out the lamps, and call for help in a hurt voice.
        - name: deep ganger
          plural: deep gangers
          kind: folk
          tags: [talks]
          hd: 3
          ac: 6 [13]
          morale: 9
          number: 1d4
          lair: 2d4
          where: [land, underground]
          needs: [strong]
          look: A huge, pallid miner in a boiled leather cap, with a candle stuck to it and a sledgehammer.
          special: Fights in the dark without penalty. May strike the roof instead of a foe, and all within ten feet must <save dex> or take <damage 1d6>. Daylight dazzles them.
          want: That nobody who has seen the lowest level should talk about it.
          doing: [Sounding the roof with a knuckle, Searching a workmate at the end of a shift, Eating in silence with the candle out]
          clues: [Tallow drips at the height of a tall man's head, A boot print pressed deep in pale clay]
          fresh-clues: [A row of small flames bobbing in step, One slow knock on stone]
          sounds: [a hammer dragged along the floor, heavy breathing]
          alarm: Knock out the props behind the intruders, and wait.
        - name: stubble hog
          plural: stubble hogs
          kind: beast
          tags: [man-eater, grazer]
          hd: 2
          ac: 7 [12]
          morale: 8
          number: 1d4
          lair: 2d4
          where: [land]
          look: A farm pig that has had a whole unreaped harvest to itself, and is now as big as a pony. The ring is still in its nose.
          special: Its charge knocks down anyone who fails to <save str>. It still comes to a rattled bucket, and stands waiting for a round.
          want: Meat. The crops are finished, and it has already killed one gold-seeker.
          doing: [Shouldering in the door of an empty house, Rooting up a shallow grave, Sleeping in a burst feather bed]
          clues: [A gate flattened from the inside, A gold pan bitten nearly in half]
          fresh-clues: [A deep grunting, A farmyard stink where no farm is]
          den:
            name: the Left Farm
            seen: A good stone farmhouse has mud up to its windowsills and no door. A white cloth is being waved from the attic.
            truth: <them> have the ground floor. The farmer's mother, who was left to mind them until he came back with gold, has been upstairs for a month on apples and rainwater. She has food for two more days, and <coins 30> for whoever gets her out.
            signs:
              - A swathe ten feet wide has been eaten through standing grain.
              - A wheelbarrow lies on its side. Nothing is left of its owner but boots and buckles.
              - A post has been rubbed smooth and bristly, at the height of a man's chest.
            says: There's a farm standing empty <here.way>, with fat pigs for the taking.
        - name: quicksilver man
          plural: quicksilver men
          kind: folk
          tags: [talks, nocturnal]
          hd: 2
          ac: 8 [11]
          morale: 10
          number: 1d3
          lair: 1d4+2
          where: [land]
          never: [strong]
          look: A gold-washer with black gums and a ceaseless tremor, whose sweat stands in bright beads.
          special: Maddened by quicksilver fumes, he believes that there is gold inside people, and tries to cut it out. Whoever is grappled must <save con> or shake for a day, at <attack -2>. Anything yellow distracts him.
          want: To finish washing one last pan.
          doing: [Panning dry dust with great care, Biting pebbles to test them, Scratching at his own arm for gold]
          clues: [Bright beads rolling in a footprint, A heap of common stones under lock and chain]
          fresh-clues: [A pan rattling in unsteady hands, A whisper that the strangers are full of gold]
          den:
            name: the Richest Claim
            seen: Walls of plain gravel have been stacked like ingots round a smoking retort. Nothing is alive within thirty yards.
            truth: <them> are mad from quicksilver fumes, and believe that their gravel is gold. They kill anyone who looks at it too long. A month away from the fumes would cure them. They have been throwing the real dust, <coins 120> of it, on the midden.
            signs:
              - A dead fox lies by a puddle that shines like a mirror.
              - A traveller has been given a bag of gravel for his mule, and a broken arm for objecting.
              - A claim notice is written in a hand almost too shaky to read.
            says: Some fellows <here.way> have so much gold that they've built a house of it. They told me so themselves.
      encounters:
        - {id: outward, who: pilgrim, number: 2d4, doing: "Pushing barrows to the gold diggings, and asking whether it is much further", clues: ["A single wheel track, wavering", "A song about going home rich"]}
        - {id: homeward, who: pilgrim, number: "1", doing: "Coming back from the diggings dressed as a beggar, with gold sewn into the rags", clues: ["Bare footprints, oddly deep", "Someone leaving the path to avoid being met"]}
        - {id: shovels, who: pedlar, number: "1", doing: "Taking six shovels to the gold diggings, chained to one wrist", clues: ["A clank at every other step", "A fireless camp in a very hidden place"]}
        - {id: deserters, who: soldier, number: 1d4+1, doing: "Marching a chain of runaway bondsmen back from the gold diggings", clues: ["A heap of confiscated pans", "Fetters, and someone offering a claim for the key"]}
        - {id: jumpers, who: claim-jumper, number: 1d4, doing: "Offering to see lucky diggers safely home, in order to rob them", clues: ["Five sets of prints going into a gully, and four coming out", "Hearty laughter, and one voice not joining in"]}
        - {id: hogs, who: stubble hog, number: 1d3, doing: "Tearing into a gold-seeker's tent, with the owner still inside", clues: ["A trail of white, and split sacking", "Grunting, and a hoarse cry for help"]}
      factions:
        - name: the Barrel Men
          id: diggers
          members: bandit
          member: sworn digger
          special: Carries a shovel, and in ten minutes can be behind a bank or under a wall.
          cast: {town: settlement}
          seen: The diggers' own government, in clay-stiff shirts, who vote by raising shovels. They are named for the barrel from which their speakers address them. They hang thieves within the hour.
          leader: <leader> was a bondservant until spring, has found no gold at all, and would die before going back to calling anyone master.
          want: The right to dig anywhere, and the fence round the first well pulled down.
          quarrel: <rival> would drag free people back to the places where they were born.
          offer: A claim each, and the Barrel's protection, for going down the fenced well at <source> and telling the meeting what is there.
          seat:
            name: the Shovel Stockade
            seen: A ring of pit props and overturned barrows flies a flag made from a shirt. A gallows beam stands over the gate.
          steps:
            - {deed: "They peg claims across the fields round <near>, and dig up the crop.", sign: "Diggers are in the gardens of <near.name>, and there is not a cabbage to be had.", effects: {dear: <near>}}
            - {deed: "They send armed parties to try the ground round <town>.", sign: "Men with pans are all over the country by <town.name>, and do not ask leave.", effects: {roam: <town>}}
            - {deed: "They cut the road at <town> with a race, to bring water to the diggings.", sign: "A ditch twelve feet wide has been dug through the road at <town.name>.", effects: {close: <town>}}
            - {deed: "The ruler of <near> tries to tax the diggers. They hold a trial, and a hanging.", sign: "The diggers have hanged the ruler of <near.name>, after a vote.", effects: {kill: <near.ruler>}}
            - {deed: "They march into <near>, strike off every collar, and open the stores.", sign: "The diggers' meeting rules <near.name> now, and its masters have fled.", effects: {take: <near>}}
            - {deed: "They declare that all land belongs to whoever is digging it, and begin with <town>.", sign: "The diggers have <town.name>, and have staked it out in eight-foot squares, houses and all.", effects: {take: <town>}}
          agents:
            - A speaker for <us> tells the servants here, at back doors, that nobody at the diggings asks whose they are.
            - One of <us> has come to hand a dead mate's dust to the widow, and has gone hungry sooner than touch it.
          signs:
            - A man is tied to a post with a stolen pan round his neck. The sentence is signed by six hundred thumbs.
            - Four pegs mark a square of ground. A pick has lain in it for weeks, and nobody has taken it.
            - A lord's boundary stone has been rolled over, and the earth under it washed.
          doing: [Trying a thief by show of shovels, Carrying a hurt mate on a door, Washing a pan of somebody's garden]
          clues: [A row of neat test pits, A collar filed through]
          fresh-clues: [A roar of ayes, Shovels flashing above a bank]
          says: The diggers have a fort <here.way>, by <here.landmark>, where they keep all the gold.
          fact: It is the seat of <us>, and there is hardly an ounce in it.
        - name: the Sickle Wives
          id: wives
          members: pilgrim
          member: sickle wife
          special: Carries a halter, and on a hit may rope the target instead of wounding.
          cast: {town: settlement}
          seen: Women who were left with the farms, in their husbands' coats, with sickles in their belts. They have counted what is in the barns, and know the month when it runs out.
          leader: <leader> buried a child in the summer, alone, and has found since that people do as <leader.he> says.
          want: Every able body back on the land before a second harvest is lost.
          quarrel: <rival> eat bread and grow none, and it is children who will go short.
          offer: A winter's food for each of the party, for bringing twenty named men back from <source>, willing or not.
          hall: <us> hold the tithe barn, and issue flour by the cup. Captured gold-seekers thresh there in hobbles.
          steps:
            - {deed: "They lock the barns of <town>, and will sell nothing for gold.", sign: "The women of <town.name> will part with food only for work, or at double the price.", effects: {dear: <town>}}
            - {deed: "They lie in wait round <home>, and rope gold-seekers for a month's field labour.", sign: "Travellers near <home.name> are being haltered and set to hoeing.", effects: {roam: <home>}}
            - {deed: "They turn out the ruler of <town>, who had been selling the seed corn to the diggings.", sign: "The ruler of <town.name> has been carried to the boundary on a hurdle.", effects: {depose: <town>}}
            - {deed: "They stop all food on the road from <near>, to starve the diggers home.", sign: "Nothing eatable gets past <near.name>. At the diggings they are boiling harness.", effects: {close: <near>}}
            - {deed: "They take over <town>, and declare every absent man dead and his land his wife's.", sign: "The names of two hundred living men have been read out as dead in <town.name>.", effects: {take: <town>}}
            - {deed: "They burn <near>, through which the diggings are supplied, having first carried out the children.", sign: "<near.name> has been burnt by women with sickles, who stayed to plough the site.", effects: {burn: <near>}}
          agents:
            - One of <us> sits by the road with a list of husbands, and looks under the hat of every man who passes.
            - A letter-writer here serves <us>, and lures diggers home with false word that their mothers are dying.
          signs:
            - A gold pan has been nailed to a post, with a sickle through it.
            - A furrow runs crooked for a hundred yards, and then grows straight as someone learnt.
            - A heap of confiscated picks is being reforged into hoes.
          doing: [Leading a string of haltered men, Pulling a plough six abreast, Searching a cart for flour]
          clues: [Small prints in large boots, A dropped whetstone]
          fresh-clues: [A reaping song with no low voices, A rope lying across the path]
      sides:
        - {id: gone, text: "Two thirds of them have run off to <source>. <leader> keeps all their fires lit, so that enemies will not guess how few are left."}
        - {id: rich, text: "One of their lowest has come back with more gold than <leader> has ever seen, and the rest have begun looking to that one for orders."}
        - {id: debt, text: "They borrowed from the shopkeeper at the diggings, <merchant>, to work a claim, which is barren. He has not asked for the money, but has them frighten his other debtors."}
        - {id: food, text: "They have a store of food, and both <diggers> and <wives> have found out. <leader> is trying to sell it before it is taken."}
      contests:
        - name: The pump
          cast: {maker: person, boss: person, reeve: person she, mate: person he}
          summary: <maker> has built the only good pump in the country. <boss> wants it to drain a rich shaft, and <reeve> to water the last sown fields. <mate> is trapped in a flooding shaft, and has nothing to offer.
          ends:
            - at: wild
              name: The stranded cart
              seen: A thing of brass and leather, taller than a man, stands on a cart with a dead ox in the shafts.
              text: <maker> was hauling this pump to the gold diggings, and will sell to whoever brings a team. There have been offers from <two> and <three>. A boy came running from <four> as well, but had no money.
              says: There's a brass idol <here.way>, by <here.landmark>, that drinks a pond in an hour.
              fact: It is <maker>'s pump, and for sale.
            - at: wild
              name: The drowned claim
              seen: Twenty men are bailing a shaft with buckets, day and night. The water is not going down.
              text: <boss> saw gold at the bottom just before the water came, and offers a quarter of it for the pump near <one.landmark>. The water that they throw out runs downhill into a shaft at <four>, where a man is trapped.
            - at: settlement
              text: Gold-seekers have cut the stream that watered the fields here. <reeve> can save the crop with the pump that is stranded near <one.landmark>, and offers the party bread whenever they pass.
            - at: wild
              name: The lower diggings
              seen: A boy lies with his ear to a pipe that sticks out of the ground. He calls down it, and lowers food on a string.
              text: His father, <mate>, is cut off on a ledge below by water that rises an inch a day. The pump at <one> would take a week to clear it, if <boss> at <two> could be made to stop bailing water into it.
          outcomes:
            - {when: The pump saves the trapped man, now: "<mate> is above ground at <four>, and will dig anywhere for the party. The pump was ruined by the grit. <three> has lost its crop, and <boss> a fortune.", effects: {dear: <three>}}
            - {when: The pump goes to the fields, now: "<three> has the only green fields in the district, and <reeve> keeps bread for the party. A boy still sits by the pipe at <four>.", effects: {kill: <mate>}}
            - {when: The pump drains the rich shaft, now: "<boss> is taking gold from <two>, and puts a quarter by for the party. The water went into <four>, and the fields of <three> are dust.", effects: {kill: <mate>, dear: <three>}}
      valuables:
        - {id: quill, text: goose quill full of gold dust, short: quill, worth: 2d4*10, origin: labelled FOR MOTHER'S ROOF}
        - {id: nugget, text: nugget as big as a walnut, short: nugget, worth: 4d6*10, origin: for which two diggers have been killed}
        - {id: spade, text: little gold shovel on a pin, short: pin, worth: 2d6*10, origin: made for a digger's bride}
      magic-items:
        - name: the Well-Digger's Candle
          text: A stub that never shortens. Its flame leans towards the nearest open air, and turns blue a minute before a roof falls.
          power: 2
        - name: the Honest Pan
          bulky: true
          text: Anything swirled in it with water parts into what it is made of. It takes poison out of wine and brass out of gold, a pint at a time.
          power: 2
      edges:
        - {id: port, where: [land], text: "The long road to a port, where three hundred ships lie rotting at anchor. Their crews have all come this way, for the gold."}
      builders:
        - name: The galleries of the one hoard
          needs: [source, truth-1]
          names: [the First Well, the Old Galleries]
          text: <founder> of <age> dug these galleries to hide one king's gold, in ground where nobody would ever look for any.
          traces:
            - An empty niche has the outline of a statue in its dust.
            - Charcoal has been carried through here, a great deal of it.
            - Broken clay lies about, smooth outside and knobbled within.
          clue: Scratched low down, THE BELLOWS CHAIN TIPS THE POT. UNHOOK ME FIRST.
          prize: the last unmelted statue of the hoard
          goal:
            name: The nugget foundry
            draw: [1 forge centre, 1 statue wall]
            seen: Rows of new nuggets are cooling in clay beside a **furnace**. A woman is chained to the bellows. One golden statue is left.
            text: The nuggets are cast here from an old hoard. The woman is <finder>, who made the first strike and then saw too much. Her chain runs through the statue (<prize.worth>) to the crucible, which tips for <damage 2d6> unless she is freed first. The farm deeds are in the statue's hollow.
        - name: The galleries of the golden wall
          needs: [source, truth-2]
          names: [the First Well, the Old Galleries]
          text: <founder> of <age> mined here until gold was cheaper than clay, and the last miners walled up the face.
          traces:
            - An old hinge, under its dirt, is gold. It has bent, being too soft for the work.
            - A shrine holds one ear of barley, behind bars.
            - A skeleton's belt has been chewed, and its jewels thrown in a corner.
          clue: In fresh chalk, SHADE YOUR LAMP BEFORE THE WALL. TAKE ONE PIECE AND SWEAR.
          prize: a sawn block of pure gold
          goal:
            name: The face
            draw: [1 lever wall, 1 rubble far-wall]
            seen: A woman is bricking up a **gap**. Beyond it the floor, the roof and the distance are all one soft yellow.
            text: The cave is solid gold, enough to ruin all money. The woman, <finder>, gives one block (<prize.worth>) to those who swear silence, and asks their help with the sluice lever, to flood it. An unshaded lamp blinds its bearer for a day. Cutting more brings down the soft roof, for <damage 2d6>.
        - name: The galleries of the hiring
          needs: [source, truth-3]
          names: [the First Well, the Old Galleries]
          text: These galleries were bored from beneath, and <founder> of <age> was the last to be hired through them.
          traces:
            - Tallies cover the wall in groups of nine, each beside the outline of a hand.
            - A crack has been stitched with stone staples, and two have sprung.
            - A digger's boots stand side by side, with a numbered pebble in one.
          clue: A row of pictures shows a full hand led downward, and an empty hand given a seat.
          prize: a golden bar worth a lifetime's hire
          goal:
            name: The paying floor
            draw: [1 table centre, 1 pit far-wall]
            seen: Small grey people wait behind a **table** of gold lumps, graded by size. A file of diggers is going down a ramp with beams.
            text: The grey folk put out the gold as wages, and <finder>, who took the first of it, interprets. Those who show empty palms may bargain. Anyone may take the great bar (<prize.worth>), and is fetched within a month to work for life. The grey folk believe that every digger knew the terms.
        - name: The homeward house
          needs: [outpost]
          names: [the Homeward House, the Digger's Rest, Last Night Cellars]
          text: <founder> of <age> cut these cellars. They are now the cheapest lodging on the way home from the gold.
          traces:
            - A bundle holds presents for three children, each with a name on it.
            - A notice offers free beds to anyone travelling alone.
            - A homeward letter has been begun here, and stops at the word soon.
          clue: A servant has scratched THE ARMCHAIR STANDS ON A TRAPDOOR.
          prize: a churn full of murdered diggers' dust
          goal:
            name: The landlord's parlour
            draw: [1 throne centre, 1 barrel wall]
            seen: One **armchair** stands by a stove, with slippers warming. A milk churn on the shelf above it has bowed the plank.
            text: The churn (<prize.worth>) is most easily reached by standing on the chair, which tips into a shaft for <damage 2d6>. The dust is still in its owners' bags, and every bag has an address.
      ruins:
        - id: fenced
          needs: [source]
          text: The well of <finder> led the diggers to them, and <merchant> put up a fence.
          traces: [A new pit prop stands under a roof that never needed one., Soil from someone's claim is trickling through a hole overhead.]
          rule: Whatever glitters in plain sight here is brass, and bait for a trap. The old miners marked their true ways with plain clay. The gangers search anyone who is going out and nobody who is going in, and will do much for news from above.
          folk:
            - Searching one another's hair and mouths at the end of a shift
            - Carrying a caged finch towards <there>, to test the air
            - Asking whether it is summer
            - Wheeling a locked barrow, with a guard on each side
          beasts:
            - Glittering with dust, of which a pinch is gold
            - Rooting in a dead digger's pack
            - Backing out of bad air
        - id: trade
          needs: [outpost]
          text: Its keepers were honest until they saw what their guests were carrying.
          traces: [An old price board has been turned to the wall., Quicklime has been tracked across the floor.]
          rule: The keepers murder guests for their gold, and judge them by weight. Their traps and knives all pick on whoever carries the most metal, and leave alone anyone who looks poor. A pack full of stones draws every trap and knife to itself.
          folk:
            - Posing as fellow guests, and asking what luck the party has had
            - Carrying a long bundle to <there>, boots first
            - Offering to take the party's packs
            - Slitting the seams of a dead guest's coat
          beasts:
            - Gnawing a digger's boot, with the foot in it
            - Waiting under a chute for what comes down
            - Trailing a napkin of good white linen
      entrances:
        - {id: well, needs: [source], opening: shaft, text: "A plain well, with a new iron windlass and a bucket big enough for two. Warm air rises from it. There is no water."}
        - {id: porch, needs: [outpost], opening: door, text: "A green door is set in a bank, with a lamp and a boot scraper. The sign says NEARLY HOME."}
      tenancies:
        - name: The deep shift
          needs: [source]
          kind: band
          who: <tenants.who> (<tenants.room>) keep the lower levels for <merchant>, at triple wages. They have not been allowed up since the fence was built.
          want: To keep the diggers out, and to see their families once.
          seat: Their overman, <tenants.leader>, carries a daughter's letter and cannot read. Whoever reads it out may ask one question, and be let go.
          lair:
            name: The overman's cabin
            draw: [1 table wall]
            seen: A **window** has been painted on the rock, with a field in it. Pay tokens are stacked on the sill in hundreds.
            text: The gangers are paid in these, and have nowhere to spend them. The guards on the fence above let anyone pass who shows one, as the gangers have never been told.
            hides: In a dinner can under the bunk, triple wages with nowhere to spend them
          token:
            seen: A board of brass **tallies** hangs here, one for each person below.
            text: Gangers in the dark know each other by the clink. Whoever wears one is passed, so long as there is no light.
          traces: [A sun has been drawn on the roof in candle smoke., A pot of grass is being kept alive beside a lamp.]
          says: There's triple pay for big men at <dungeon>, <here.way>. My brother likes it so well that he's not been home.
          fact: <tenants.who> are not let out.
        - name: The kind hosts
          needs: [outpost]
          kind: band
          who: <tenants.who> (<tenants.room>) play landlord, cook and fellow guests. They murder diggers who carry gold, and feed the rest, to spread the house's good name.
          want: One more good month, and then to go home as successful diggers.
          seat: Their landlord, <tenants.leader>, takes each guest's pack to be helpful, and knows its worth to the ounce. The poor are in no danger.
          lair:
            name: The weighing room
            draw: [1 scales centre]
            seen: A pair of fine **scales** stands by an easy chair. A digger's outfit hangs ready, carefully dirtied and never used.
            text: A slate gives each guest's weight on arrival, with a tick against those to be killed. Any of the party who came in by the door is on it.
            hides: In the pockets of the outfit, washed and dried, to be taken home as honest gold
          token:
            seen: A **guest book** lies open, full of thanks. Some entries have a small tick.
            text: The sixty ticks mark murdered guests. Read out at the diggings, it would bring a thousand people here to hang the keepers.
          traces: [A row of boots is ranged by size., Someone has been practising other people's handwriting.]
          says: They were so good to me at <dungeon>, <here.way>, when I came back with nothing. I tell everyone to stop there.
          fact: True. <tenants.who> kill only those who have found gold.
      dungeon-hooks:
        - {id: proof, needs: [source], text: "<tester>, the assayer, has sworn that the strike is genuine, and has begun to doubt it. The assayer's fees for the year go to whoever brings a piece of the rock that it comes from."}
        - {id: mate, needs: [outpost], text: "A digger in <near> parted from his mate at this door, and has just seen the man's hat for sale. He believes that the man was murdered, and wants help to search the place."}
      rooms:
        - name: Well bottom
          needs: [source]
          draw: [1 rubble centre]
          seen: A loaf-shaped **hollow** in a lump of clay has been roped off. A short spade stands beside it.
          text: The first nugget was found here. No vein runs through the clay, so the gold came from somewhere deeper. Any digger would give <coins 10> for the spade.
          hides: Under the clay
          folk: Touching the hollow for luck
        - name: Searching room
          needs: [source]
          draw: [1 bench wall]
          seen: Clothes hang on one side of a **bar** set at hip height. Combs and a mouth mirror lie on a bench.
          text: Dust worth <coins 30> has collected in the cracks of the bench.
          hides: Inside the hollow bar
          folk: Combing out a beard over a sheet
        - name: Breakthrough
          needs: [source]
          draw: [1 rubble wall]
          seen: A digger's **ladder** hangs through a ragged hole in the roof. The hole has been stopped with planks, from below.
          text: A family can be heard at supper above. They would haul up anyone who knocked.
          hides: On top of the planks
          folk: Listening to the voices overhead
        - name: Pony stall
          needs: [source]
          draw: [1 trough wall]
          seen: A **sling** and a small harness hang over a manger. Hoof marks go round and round.
          text: The marks of the pit pony lead off by the safest way to the lowest level, stepping wide of every trap.
          hides: In the manger
          folk: Greasing a harness
        - name: Bad air
          needs: [source]
          draw: [1 cage wall]
          seen: Little **cages** hang at three heights. The finch in the lowest is dead.
          text: Foul air lies along the floor. Anyone who lies or falls down here must <save con> or faint. Flames go out below the knee.
          hides: On the floor, in plain view
          folk: Walking very upright with a fresh finch
        - name: Timber store
          needs: [source]
          draw: [1 rack wall]
          seen: The **props** stacked here are roof beams, bedposts and a painted maypole. Each is chalked with the farm that it came from.
          text: One is a lintel carved with a family's births. They would give a cow to have it back.
          hides: Behind the maypole
          folk: Sawing up a cradle for wedges
        - name: Ancient lamp room
          needs: [source]
          draw: [1 shelves wall]
          seen: Hundreds of stone **lamps** stand in niches, much too small for a miner's fist. One niche is empty.
          text: Filled with any fat, one burns for a day, too dimly to be seen beyond ten feet.
          hides: In the empty niche
          folk: Trying to light a tiny lamp
        - name: Taproom
          needs: [outpost]
          draw: [1 table centre]
          seen: A **table** is laid with white bread and real plates. A sampler on the wall says TELL US YOUR LUCK.
          text: The blue mugs are drugged, and the brown are safe.
          hides: Behind the sampler
          folk: Sorting blue mugs from brown
        - name: Bath house
          needs: [outpost]
          draw: [1 trough centre]
          seen: A steaming **tub** is free to guests. The pegs for clothes are a long way from it.
          text: The drain runs over a fleece, which holds <coins 25> in dust.
          hides: Under the fleece
          folk: Feeling along the hem of a guest's coat
        - name: Best bedroom
          needs: [outpost]
          draw: [1 bed centre]
          seen: A feather **bed** has a heavy wooden canopy, on four greased posts.
          text: A winch behind the curtain lets the canopy down to smother the sleeper. A boot wedged against a post stops it.
          hides: On top of the canopy
          folk: Turning the mattress to the clean side
        - name: Outfit store
          needs: [outpost]
          draw: [1 rack wall]
          seen: Sixty worn **shovels** stand in bundles, ready to go back to the diggings and be sold.
          text: Most have names burnt in. Any digger would know some of them, and ask where they were found.
          hides: In a bundle of handles
          folk: Rasping a name off a handle
        - name: Writing room
          needs: [outpost]
          draw: [1 table wall]
          seen: Unsent **letters** are pinned up as models. Copies below them all say that the writer is going on to try his luck abroad.
          text: The keepers forge them, so that murdered guests are not missed. One family has seen through it, and has written back that they are coming with a magistrate.
          hides: In the letter rack
          folk: Copying a signature
        - name: Lime pit
          needs: [outpost]
          draw: [1 pit centre]
          seen: A **pit** is covered with clean boards. Bunches of lavender hang above it.
          text: Murdered guests lie in quicklime below. One was buried alive, and dug out sideways. The burrow reaches the open air.
          hides: A yard along the burrow
          folk: Hanging up fresh lavender
      dressing:
        - {id: picks, needs: [source], text: "Thousands of picks can be heard overhead, like rain on a roof."}
        - {id: glint, needs: [source], text: Something glints in the wall. It is a scrap of a broken chisel.}
        - {id: candle, needs: [source], text: Candle ends are stuck to every ledge with thumbs of clay.}
        - {id: miles, needs: [outpost], text: A guest has chalked up the miles still to go to his village.}
        - {id: bread, needs: [outpost], text: "There is a smell of new bread, and of rotting meat beneath it."}
      traps:
        - name: The planted nugget
          needs: [source]
          seen: A bright **nugget** is wedged between the top of a prop and the roof.
          text: It is brass, and it is the wedge. Whoever pulls it must <save dex> or take <damage 1d6> from the fall.
          avoid: Leave it, or set another prop first.
        - name: The weighing board
          needs: [outpost]
          seen: One broad **board** in the floor dips slightly, and a wire runs from its edge.
          text: Anyone who carries more than a purse of metal sinks it, ringing a bell for the hosts and bolting the way back.
          avoid: Step over it, or throw the packs across.
      specials:
        - name: The old balance
          needs: [source]
          draw: [1 machine centre]
          seen: A stone **balance** has pans as big as beds. One is worn by feet, and the other by small heavy things.
          text: Stand in one pan and name something that you would give up for gold. Gold appears in the other, to the thing's worth, up to <coins 200>. Take the gold, and the thing is gone for good, be it a memory, a skill or a friendship. It works once for each person.
