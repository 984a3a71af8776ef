premises:
  - name: the Teind
    tone: grim
    cast: {heir: person she kin, son: person he kin, smith: person he}
    opening: >-
      This land was only ever lent, and the fairy lords who lent it have come for the rent: one in seven, of everything.
      Their white tally appears at dusk on doors, cattle and foreheads, and no washing shifts it. What is marked is fetched
      away to <source> by riders who are beautiful, exact, and have never once relented.
    history: >-
      The first settlers had the country from the Lady of <source.name>, and split a tally stick with her. Their half came down to <heir>,
      who has seven children. Last autumn the hill rose on its pillars, and she went in alone to answer for the debt. The counting began that night.
      <smith>, a smith of <near>, is the only one who has killed a rider. They took his right arm for it.
    gains: Smiths, and dealers in old iron. The childless and the solitary. Anyone who can arrange for an enemy to come seventh to supper.
    suffers: Large families, late guests and the newly born. Strangers, who are lured indoors to be the seventh.
    rule: >-
      Where seven or more people share a roof or fire at dusk, the last to have come is marked, unless one is marked already. 1d4 teind knights come for that person
      after 2d6 nights. Iron on the skin hides a mark, and rusts through after a week. A mark passes to anyone who freely says "I will go". Each new moon, one coin in seven is gone.
    source:
      name: the Lifted Hill
      where: [wet, heath, wooded]
      seen: >-
        A green hill stands ten feet clear of the ground on pillars of red gold, with its roots hanging down. Cattle, carts and people
        wait round it in rows of seven. The light from underneath is that of a summer evening.
      theme: palace
      tenants: teind knight
    outpost: {theme: prison, tenants: guest-taker}
    truths:
      - text: >-
          The fairies are tenants too. They hold their hill from the Pit beneath it, which takes a seventh of them in every age, and they bear no young to make it up.
          Forty-nine are left, and the lot has fallen on the Lady's own consort and six more. The Pit will accept mortals instead, at a thousand to one.
        endings:
          - name: Make them pay their own
            how: Bring the seven fairies who wear black gloves to the lower gate, by force or by shaming them before the court. Her consort would go if asked.
            price: The Lady lives for ever, and knows who asked. Those who have already gone down stay down.
            after: The marks fade and the hill sinks. No rider is seen again, except one, in mourning, wherever the party's children play.
          - name: Let the landlord come
            how: Break the scales at the lower gate, so that nothing can be paid.
            price: The Pit takes the hill, with every fairy and every captive in it, and holds the land's lease itself.
            after: There is a warm, round hole where the hill stood. Nothing has been asked for yet.
      - text: >-
          The bargain was for a seventh of the debtor's own household, and no more. <heir> owed one child, her youngest, <son>. She stood before the Lady and swore that
          the whole country was her house and all in it her children. The Lady, who cannot lie and does not suppose that others can, began to count.
        endings:
          - name: Have her unsay it
            how: Bring <heir> to own the lie aloud, or lay her half of the tally against the Lady's and read out the notches.
            price: The Lady takes <son>, who is nineteen and has been told nothing. For the lie she takes the other six.
            after: All that was fetched comes home, white-haired. The fairies have learnt to lie, and no bargain with them is safe again.
          - name: Become the debtor
            how: Take the mortal half of the tally from <heir>, and tell the Lady that the debt is yours.
            price: One in seven of that person's goods and companions, now and every seventh year, and of their heirs' for ever.
            after: The country is quit and the taken return. People bless the new debtor, and will not sit at the same fire.
      - text: >-
          There was never any land here. The fairies wove it over black water, out of their own flocks and kin, and three centuries of ploughs and boots have worn it through.
          All that they fetch is unpicked and used for darning. The taken are still awake in it, as turf, stone and weather.
        endings:
          - name: Give back a seventh of the land
            how: Cut <near> and the country round it out of the Lady's loom, in <source>, to furnish thread for the rest.
            price: That place is gone within the hour, with anyone who could not be persuaded to leave it.
            after: The riders come no more. There is a shore where there was none, and nothing floats on the water beyond it.
          - name: Warp the loom with the willing
            how: Seven who love the country lie down in the loom. One given freely is worth a thousand fetched.
            price: At least one must be of the party. They never sleep again, and feel every spade.
            after: The ground holds for three hundred years. One stretch of it is always kind to the party, for it was their companion.
    endings:
      - name: Nail down the hill
        how: Have <smith> forge seven iron spikes as long as a man, and drive one through each pillar of <source> in a single night.
        price: The captives are shut in with their captors. All that was lent is withdrawn by degrees, beginning with birdsong and sweet water.
        after: Nobody is marked again. The country is grey and brackish, and shrinks a little each year, and belongs to those who live in it.
    clock:
      - {day: 12, deed: "The riders finish with the herds and start on the stores of <home>.", sign: "Every seventh sack in <home.name> has gone in the night, and the floor has been swept where it stood.", effects: {dear: <home>}}
      - {day: 40, deed: "They take one mile in seven from the ways round <near>.", sign: "The way out of <near.name> stops at a clean edge, with mist beyond it. A carter who drove on has not been heard to land.", effects: {close: <near>}}
      - {day: 90, deed: "They count the rulers of the country, and <near.ruler> is the seventh.", sign: "The riders fetched the ruler of <near.name> from table for good, and waited until the cup was finished.", effects: {kill: <near.ruler>}}
      - {day: 140, deed: "They take one day in seven. The knights use it to hunt the hidden round <home>.", sign: "All <home.name> went to bed and woke two mornings later. There were hoofprints on the stairs.", effects: {roam: <home>}}
      - {day: 190, deed: "They take one word in seven. No two people in <home> have lost the same ones.", sign: "People in <home.name> stop in the middle of what they are saying, and point. One mother cannot find her son's name."}
      - {day: 245, deed: "They count the settlements, and fetch <near> entire.", sign: "The people of <near.name> have walked away in rows, in their best clothes, with a rider at either end.", effects: {empty: <near>}}
      - {day: 290, deed: "They take one star in seven, and hang them inside <source>. The riders hunt round it by the light.", sign: "There are gaps in every constellation, and <source.name> shines through its turf at night.", effects: {roam: <source>}}
      - {day: 335, deed: "The rent is gathered. The Lady turns to the arrears, and the count begins again among those who are left.", sign: "In <home.name> a second white tally has appeared on the doors, beside the first.", effects: {dear: <home>}}
      - {day: 360, deed: "The arrears come to more than the country holds, and the Lady ends the lease. The land is hers again. Its people may stay on as game for her to hunt.", sign: "The tallies have faded from every door, and the boundary stones have turned to face inwards. The riders no longer count. They carry horns.", effects: {roam: <home>}}
    hooks:
      - >-
        A household of <home> has asked the party to supper, most warmly. There are seven in it already, counting the baby, who has a white tally on her forehead under her cap.
        The father means to beg one of his guests to say "I will go", which would move the fairies' mark to the speaker. Failing that, he asks them to carry his plea to <source>, <source.way>.
      - >-
        A drover of <home> went to a wedding, and his dog has come back alone. The Hosts, a league of parents, are keeping him at <outpost>, <outpost.way>, to be the last one through
        somebody's door, and be taken by the fairies in place of a child. His sister has an iron shirt for whoever fetches him out.
    bans: [fairy, fairies, changeling, elf, elves]
    pieces:
      world-names: [{id: lent, text: the Lent Land}, {id: sevenths, text: the Six Parts}, {id: lady, text: the Lady's Holding}]
      landmarks:
        - name: the Gapped Row
          needs: [faint]
          text: Six cottages stand in a terrace, with a gap where the fairies took the seventh for their rent. Its neighbours' walls are as smooth as cut cheese. A boy sits where the step was.
          do: The boy was out when his home went, with his family in it. He saw it carried towards <source>. He has their iron door key, which hides a fairy mark for a week, and gives it to anyone who will take him there.
        - name: the Marked Flock
          needs: [faint]
          text: Every seventh goat in this flock has the fairies' white tally on its brow. The marked ones have drawn apart and stand facing <source.direction>, waiting to be fetched. The goatherd has stopped watering them.
          do: A marked beast that is led into camp draws the riders first. They take it, and leave any marked person for another seven nights. This works once for each person.
        - name: the Six Fires
          needs: [faint]
          text: A big family is camped round several small fires, a bowshot apart, so that the fairy lords shall never find seven together to take one from. They shout their goodnights. The grandmother has a fire to herself.
          do: Carry news and the cooking pot between them for an evening. They tell where the riders cross, and the party cannot be surprised by any for a week.
        - name: the Rent Stone
          needs: [faint]
          text: Moss has been peeled from an ancient boulder to show the words THIS LAND IS LENT BY THE FAIR FOLK, AT ONE IN SEVEN, WHEN ASKED. Below it, in frost that does not melt, is written WE ASK.
          do: Whoever lays a seventh of all they carry on the stone, honestly reckoned, is passed over in the next count. A short payment puts the fairies' mark on them at once, and riders come for them in 2d6 nights.
        - name: the Iron Hut
          needs: [faint]
          text: A hut has been armoured with ploughshares and pot lids, to keep the fairy riders from a daughter who was owed to them. It has all rusted to lace. The door is unbroken, and stands open.
          do: One horseshoe over the bed is still bright. Worn on the skin, it hides the fairies' mark for a month. Her father, in the loft, gives it to anyone who swears to look for her in <source>.
        - name: the Place of Shoes
          needs: [faint]
          text: Thirty pairs of shoes stand in a line where the fairies collected one in seven from a parish. Only the people were owed, so everything else was left. Each heap of clothes has been beautifully folded.
          do: The pockets hold <coins 25> and a rusted iron collar. The parish is watching, and stones anyone who robs the clothes. It feeds those who offer to carry them to their owners in <source>.
        - name: the Hermit's Share
          needs: [faint]
          cast: {hermit: person}
          text: <hermit> came out here alone so as never to be one of seven. The fairy lords found nothing else to divide, and took their seventh of the hermit. The left arm ends at the shoulder, without a scar.
          do: Share a meal. <hermit.first> can still feel the hand, lying on a shelf in <source>, and by groping has learnt that the knights hang up their swords to dance.
        - name: the Short Bridge
          needs: [faint, river]
          text: The fairies have taken one plank in seven from a bridge over <river>, and one fish in seven from under it. A carter is trying to coax a blindfolded team across the gaps.
          do: A led beast breaks a leg on 1 in 6, unless the gaps are boarded over. The carter is hiding a marked child under the load, and gives an iron chain for help in crossing before dusk.
        - name: the Early Wake
          needs: [faint]
          cast: {lad: person he}
          text: A family is holding a wake for <lad>, who sits at the head of it with the fairy tally on his forehead. He was their seventh. He is giving away his things, and keeps looking <source.direction>.
          do: The riders will fetch <lad.first> 1d4 nights after the party first comes. Iron on his skin would hide him for a week, but the family has none. His mother means to say "I will go", which would move the mark to her, and he asks the party to stop her.
        - name: the Cairn of the Sevenths
          needs: [faint]
          text: People leave a stone here for everyone whom the fairy lords have fetched as rent. The heap is shoulder high. Each dusk a rider comes and takes away one stone in seven.
          do: The rider cannot lie, and answers one question for each treasured possession that it is given. It will not say what the rent is for.
        - name: the Welcome House
          needs: [faint]
          text: A lone house has lamps in every window and a board reading TRAVELLERS FED FREE. Scratched beneath is THEY ARE SIX AND A BABY. THE FAIRIES TAKE THE LAST ONE IN. The scratches have been half planed off.
          do: The household is waiting for a guest to come in last at dusk, and be marked in place of the baby. The food is good, and safe for anyone who leaves by daylight. The father will try to bar the door.
        - name: the Riders' Road
          needs: [faint]
          text: A ribbon of white flowers runs <source.direction>, sprung up in the hoofprints of the fairies' rent-gatherers. Bare human footprints go along the middle of it. A sign begs ONE IN SEVEN IS ENOUGH. DO NOT FOLLOW THEM.
          do: It leads straight to <source>, at twice a walker's usual pace. Whoever is on it at dusk is counted with the rent, and marked.
        - name: the Burnt Brow
          needs: [faint]
          text: A farrier's brazier stands under an awning, where those chosen for the fairies' one in seven come to have the mark burnt off. A dozen sit about with bandaged heads. The tally shows white through every bandage.
          do: Burning does no good, but iron on the skin hides a mark for a week. The farrier knows it, and has six nails put by for his own children. He gives one to anyone who threatens to tell the crowd.
        - name: the Opened Graves
          needs: [faint]
          text: The fairy lords have had their seventh even of the dead. In a small burying place every seventh plot is a clean square hole, with the turf rolled up beside it and a white tally on the stone.
          do: A widow wants her husband's bones back from <source>, and offers the iron railing of his grave, enough to hide a fairy mark for six weeks. Marked people come each night to file pieces off it.
        - name: the Drowned Surplus
          needs: [faint]
          text: A farmer has killed all but six of his oxen, six of his hens and six of his dogs, sooner than pay the fairies one in seven. The rest lie in a reeking heap. Every seventh carcass is marked.
          do: The farmer thinks that he has beaten the count, but his household is seven, and his wife is hiding the mark under her hair. She asks the party to take her away before he thinks of killing one of them.
        - name: the Going Market
          needs: [middle]
          text: Old people sit along a bank with prices chalked on their shawls. For that sum, paid to their families, they will say "I will go" and take a stranger's fairy mark. The cheapest are asleep.
          do: It costs <price 100> to be rid of a mark here, and the riders fetch the seller instead. The seller asks the buyer's name, and what they mean to do with the years.
        - name: the Nail Diggings
          needs: [middle]
          text: An old battlefield is being sieved by hand for arrowheads, since iron hides the fairies' mark. The diggers wear their finds in their mouths. Armed men buy at the gate, weight for weight in silver.
          do: A shift's sieving yields enough iron to hide one mark for 1d3 weeks. 1d6 marked people who have found none will follow, to beg or steal it.
        - name: the Gap in the Stars
          needs: [middle]
          text: The fairies have begun on the sky here. One star in seven is gone, and the rainbow has six colours. A herdsman has pegged out the old constellations on the ground, so that someone will remember.
          do: Anyone who steers by the stars here goes astray. The herdsman saw the lost ones carried to <source>, and guides travellers through the hex if they will learn one constellation by heart.
        - name: the Overpayment
          needs: [middle]
          text: A woman stands on a silver dish in the open, in a gown of cobweb. The fairies took her in error, and have put her back. She has been staring <source.direction> ever since, and will not eat.
          do: She is pining for the fairies' music. For each tune played to her she draws one room of <source> from memory, if promised that she may go back there with the party.
        - name: the Birthing Booths
          needs: [middle]
          text: Wicker booths are scattered over a mile of ground, each with one mother and one infant. The fairies take the last comer from any house of seven, so no newborn can be brought home. Fathers leave food on poles.
          do: Wild dogs have found the booths, and took an infant last night. The fathers dare not gather to stand guard. They give an iron ploughshare to any band of six or fewer that will watch for three nights.
        - name: the Rider's Grave
          needs: [middle]
          text: A fairy knight lies where he fell with a coulter through his chest, so lovely that the flies keep off. Round him, for a hundred yards, his kin have taken everything in revenge, down to the bare white rock.
          do: Draw out the iron coulter and he wakes, and must grant one request, though he cannot forgive the fairies' rent. Those who killed him have sworn to kill whoever does it.
        - name: the Dumb Parish
          needs: [middle]
          text: These crofters bargained to pay the fairies in words instead of children. One word in seven is gone from them. They get along with gestures, but have lost "help", "mine" and the name of the place.
          do: The riders take nobody from this parish. A marked person can make the same bargain at its boundary stone, and lose the mark and one word in seven for good. Spoken spells then fail on 1 in 6.
        - name: the Waiting Pens
          needs: [middle]
          text: Hurdles of living hazel hold the fairies' takings on their way <source.direction>. There are calves in one, spinning wheels in the next and people in the third. The fence is knee high, but the people cannot step over it.
          do: Iron cuts the hazel. Nine people run, and at dusk the riders take nine others from the nearest hamlet, whose smoke can be seen from here.
        - name: the Mothers' Ditch
          needs: [middle]
          text: Women lie in a trench beside the fairy road, their arms bound in wet hide. Several are badly burnt. A song says that a captive goes free who is pulled from the riders and held fast, whatever shape the fairies give them.
          do: The song is true. Holding on takes <check str> three times, as the captive turns to adder, bear and hot iron, with <damage 1d6> for each failure.
        - name: the Long Evening
          needs: [strong]
          text: The evenings that the fairies have taken as rent are stored here, one upon another. The light is thick gold and it is always about to be dusk. People in it cast five or six shadows.
          do: A night's rest here heals as a week's would, and a week passes outside. Each sleeper must <save wis> or sleep through a second week.
        - name: the Street of Sevenths
          needs: [strong]
          text: Every seventh house in the country has been set down here in one straight street, hovel beside manor, each with its own doorstep. Pots are still warm on the hobs. The fairies have no use for any of it.
          do: Each house holds what its owners left, worth <coins 10>. The riders have counted it all, and mark anyone who carries a thing out without leaving its worth. A family is hiding in one cellar, and needs leading home.
        - name: the Lady's Ride
          needs: [strong]
          text: Each dusk the fairy court goes by here on white horses, with silver on the bridles and their faces bare. The ground on both sides is worn into hollows by the knees of people who came to curse them.
          do: Watchers must <save int> or kneel until dawn. One who keeps standing is noticed by the Lady, and may enter <source> once as a guest.
        - name: the Unclaimed Shadows
          needs: [strong]
          text: Shadows, singing voices and nights of sleep hang on lines between silver poles, each with its tally. The fairies took them as rent from people who had nothing else. The wind brings a little of each.
          do: Iron cuts one down, and it serves once. A shadow hides its wearer for a turn, a voice holds a fairy listening for a round, and a night of sleep gives full rest in an hour. Whoever takes a second is marked.
        - name: the Counting Gate
          needs: [strong]
          text: Two white thorns lean together over the way, in flower at every season. A voice like a child's says a number as each creature passes under, down to the beetles. It goes up to seven and begins again.
          do: Whoever passes as number seven gets the fairies' mark, and is fetched. The rest count as paid, and no knight challenges them that day. Any animal can be sent through to take the seventh place.
        - name: the Petitioners' Ground
          needs: [strong]
          text: Those who came to plead for someone stand here still, in their hundreds, with their hands out. The fairies promised that each would be heard in turn. Bindweed has reached the waists of the first.
          do: The petitioners are under a spell, and do not know that months have passed. A touch of iron wakes one. The first in line holds a silver token that admits its bearer to the Lady of <source>, once.
        - name: the Smith's Seventh
          needs: [strong]
          text: A man's right arm, hugely muscled, is nailed with a gold pin to a post beside the fairy road. It is alive. When riders pass, it makes a fist.
          do: The fairies took it from <smith>, a smith who killed one of them. Given a hammer, it fights for its bearer at <attack +2> against fairies, and drags always towards its owner.
      situations:
        - name: The seventh at the fire
          needs: [faint]
          cast: {carter: person, girl: person she}
          seen: Six carters sit round a good fire with the sun going down. <carter> is calling to a footsore young woman on the track to come in and get warm.
          twists:
            - truth: <carter.first> came last to a full inn and has the fairies' mark under a hat. It passes to anyone who says "I will go", so the plan is to get <girl> drunk and teach her a song with that chorus. The other five have known <carter.first> for twenty years, and are looking at the fire.
              says: There are carters <here.way>, by <here.landmark>, who'll share with anyone. You don't see that now.
              fact: They are looking for someone to take the fairy mark off <carter>.
              outcomes:
                - {when: The young woman is warned, now: "<carter> has been fetched. Five carters camp here with a spare team, and will haul for the party but not eat with them. <girl> cooks for them."}
                - {when: The song is sung to its end, now: "<girl> waits alone by a dead fire with a tally on her brow, kept hidden by one nail. She knows every face that watched.", news: "Some carters tricked a girl into taking a fairy mark."}
        - name: The rider at the well
          needs: [faint]
          seen: A fairy knight has dismounted to let a string of marked captives drink. He holds the cup for each of them himself, and wipes their chins.
          twists:
            - needs: [truth-1]
              truth: The fairies owe seven of their own to the Pit under <source>, and his one black glove shows that he is chosen. The Pit will take a thousand mortals in his place, and these are twelve of them. He cannot lie, and tells all this if asked about the glove. He is ashamed, and has learnt their names.
              outcomes:
                - {when: The knight is shamed into freeing them, now: "A fairy knight sits by the water with his glove off. He will walk to the lower gate of <source> if someone goes with him."}
                - {when: The captives are taken by force, now: "Twelve marked people hide in a pit here, sharing three nails. A knight with one black glove is gathering twelve others, and tells each of them that the party is the cause."}
            - needs: [truth-2]
              truth: Only the household of <heir> owed the fairies anything, but she swore that everyone in the country is her child. The knight believes it, and calls each captive by her surname. He cannot lie, and explains if asked. He takes their denials for sulking, but would be shaken to meet a captive's real mother.
              outcomes:
                - {when: A captive's true mother is brought, now: "A fairy knight stands here with twelve captives, unable to go on or let go. He will bear witness before the Lady that something does not tally."}
                - {when: The captives are taken by force, now: "Twelve marked people hide in a pit here, sharing three nails. A knight goes from door to door, asking after the runaway children of <heir>."}
            - needs: [truth-3]
              truth: The fairies wove this land out of their own kin, and it is wearing through. The captives are to be unpicked into thread to mend it. The knight cannot lie, and explains if asked. He treads softly, because the ground here was his sister, and it will tear open unless these twelve are used.
              outcomes:
                - {when: The party lets him lead them on, now: "There is a new green bank by the water, with twelve hummocks in it. Whoever sleeps there is told in a dream the way into <source>."}
                - {when: The captives are taken by force, now: "Twelve marked people camp beside a hole in the world, ten yards across and fraying. Black water moves a long way down."}
        - name: The iron bride
          needs: [faint]
          cast: {bride: person she kin, groom: person he kin}
          seen: A young woman sits in a cart, wound from neck to ankle in rusty chain. <groom> is scouring it link by link with sand. His fingers are raw.
          twists:
            - truth: <bride> came last into her own wedding feast, and got the fairies' mark. Her husband, <groom.first>, has sold the farm for iron, which hides her from the fairy riders, and the last of it rusts through <due>. She is covered in sores and wants it off. He could take the mark by saying "I will go", but she has made him swear not to.
              deadline: {days: 9, now: "A heap of rust lies in a cart. <groom> lives under it with a sharpened spade, and will join anyone who is going to the hill.", news: "The bride in chains has been fetched.", effects: {kill: <bride>}}
              says: A man <here.way> keeps his wife in chains, by <here.landmark>. Somebody ought to go and free her.
              fact: The chains are all that hide <bride> from the riders.
              outcomes:
                - {when: The party brings more iron, now: "<bride> sits on in her cart, in new iron and constant pain. <groom> robs travellers of nails and buckles, all but the party."}
                - {when: He is helped to take her mark, now: "<bride> drives the cart alone, scarred in rings. She carries marked fugitives for nothing, and has not forgiven the party.", effects: {kill: <groom>}}
        - name: The one sent back
          needs: [faint]
          cast: {piper: person}
          seen: <piper> sits by the way in clothes of dead leaves, with a tally struck through on the forehead. The fairies took this one, and found the count one over.
          twists:
            - needs: [truth-1]
              truth: <piper.first> saw the fairies weighing captives and sending them through a hot gate beneath <source>. The fairies owe rent themselves, to the Pit below, and are paying it in mortals. <piper.first> wants to be taken home, and is too frightened to walk there alone.
              outcomes:
                - {when: The piper is taken home, now: "A heap of dead leaves lies by the way. <piper> comes here to be alone, and will draw the road to the lower gate for the party."}
                - {when: The piper is made to guide them, now: "<piper> waits here, shaking, to lead the party under the hill, and will bolt at the first warm draught."}
            - needs: [truth-2]
              truth: <piper.first> played at the fairy Lady's table, and saw the captives made to call <heir> their mother. She owed the fairies one son, and saved him by swearing that everyone in the country is her child. <piper.first> wants to be taken home, and is too frightened to walk there alone.
              outcomes:
                - {when: The piper is taken home, now: "A heap of dead leaves lies by the way. <piper> comes here to practise a song about a false mother, which is spreading.", news: "There's a new song going round, and it says that one of our own sold us."}
                - {when: The piper is made to guide them, now: "<piper> waits here to lead the party to the Lady's table, with a knife for <heir>, who sits at it."}
            - needs: [truth-3]
              truth: <piper.first> saw that the fairies unpick their captives into thread, to mend the worn-out land. One leg was gone before the error was found, and has been knitted up again in grass. <piper.first> wants to be taken home, and can feel through that leg where the ground is about to tear.
              outcomes:
                - {when: The piper is taken home, now: "<piper> walks out here daily to peg the thin places with rags. Those who keep between the rags travel safely."}
                - {when: The piper is made to guide them, now: "<piper> has taken root here by the grass leg, on the way to the hill, and tells all comers what the fairies do with their captives."}
        - name: The convenient supper
          needs: [faint]
          cast: {miller: person, rival: person, town: settlement}
          seen: A table is laid for seven in a lonely barn. Six people are already seated, long before dusk, and nobody is talking.
          twists:
            - truth: <miller> of <town> has asked <rival> here to make up a quarrel over water, and has named a late hour, so that the guest will come seventh and be taken by the fairies. The miller has been rid of two neighbours this way. The five others are paid in flour, and one of them, who was fond of the last guest, is ready to get up and walk out.
              secret: The deeds of the first two guests' land are under the cloth.
              says: Twice now a friend of the miller has been marked by the fairies at the same supper table, <here.way>.
              fact: It is murder, by <miller>, and the table is laid again.
              outcomes:
                - {when: The host is made to come in last, now: "The barn is empty and the table still laid. <rival> has the mill in <town>, and grinds free for the party.", news: "The miller was fetched from the head of the table.", effects: {kill: <miller>}}
                - {when: The party takes a seat and the flour, now: "<miller> holds suppers here monthly, and will invite anyone whom the party names. Half the land round <town> has changed hands.", effects: {kill: <rival>}}
        - name: The uncounted
          needs: [faint]
          cast: {elder: person she}
          seen: Smoke comes out of the ground. Under a lid of turf, five families are living in an old cistern, and hush each other at every hoofbeat.
          twists:
            - truth: The cistern is lined with ironstone, which hides these people from the fairies who take one in seven. <elder> lets nobody leave who has seen it. The air is bad, the children cough, and the stone has begun to weep rust. She would trade the secret of the quarry for physic and a second hiding place.
              outcomes:
                - {when: The families are moved and physicked, now: "The cistern is empty and still hides six from any count. <elder> has chalked the way to the ironstone on its wall."}
                - {when: The hiding place is given away, now: "The lid lies neatly to one side. The riders took their seventh, and a seventh again for concealment. <elder> remains, and asks everyone who told.", news: "They found the people in the cistern."}
        - name: The smith's forge
          needs: [middle]
          seen: A one-armed man is working a field forge, with the tongs strapped to his stump. Seven moulds, each six feet long, are cut in the ground. One is full.
          twists:
            - truth: <smith> means to shut the fairies in <source> with seven iron spikes, and has metal for one. The only iron left is in the collars that hide marked people from the riders. His apprentices have begun taking it, and he has not asked where they go at night. He gives a rider-killing blade to anyone who finds another supply.
              secret: He knows that the captives will be shut in. His wife is one.
              says: <smith.first> the smith is <here.way>, by <here.landmark>, making collars for the marked, and giving them away.
              fact: Out of date. <smith> is melting them down.
              outcomes:
                - {when: The smith is found his iron, now: "Seven iron spikes lie ready on trestles. <smith> sits beside them, waiting for seven people who can swing a hammer."}
                - {when: The collars go back to the marked, now: "<smith> makes collars again, drunk, for a camp of sixty fugitives. The riders circle it nightly, waiting for the rust."}
        - name: The guest wagon
          needs: [middle]
          cast: {takers: group guest-taker, father: person he}
          seen: <takers> are resting beside a closed wagon hung with garlands. Someone inside is knocking. <father> stands apart with a baby's cap in his hands.
          twists:
            - truth: Four travellers are inside, kidnapped for sale. The fairies take the last comer to any house of seven, so parents buy a stranger to come in after the baby. <father.first> has paid for one, and is sick with shame, but will lose his daughter if they are freed. He asks the party what they would do, and will do it.
              outcomes:
                - {when: The wagon is opened, now: "A garlanded wagon lies on its side. <father> lives in it with his baby, apart from all his kin. Four travellers speak well of the party everywhere."}
                - {when: The wagon goes on, now: "Dead garlands mark the halting place of the Hosts, who trade in strangers. <father> drives for them now, and will pass the party through any of their doors."}
        - name: The half tally
          needs: [middle]
          cast: {nurse: person she}
          seen: A manor stands shut up, with six small ponies grown old in its paddock. <nurse> sits on the step, notching a stick from memory.
          twists:
            - needs: [truth-1]
              truth: She was nurse to <heir>, whose family kept the tally stick of the country's debt to the fairies. An older notch on its back showed that their Lady is a debtor too. She owes the Pit under <source>, and pays it in captives. She gives her copy to anyone who will look for her mistress there, and begs them to take her along.
              outcomes:
                - {when: The party takes the copy and leaves her, now: "<nurse> keeps the manor aired, with beds for six and never more. She asks each time whether they have found who it is that the Lady owes."}
                - {when: The copy is shown to a fairy, now: "The manor is white with frost inside and out. The fairies have taken the tongue of <nurse>, who points to where she has hidden a second copy."}
            - needs: [truth-2]
              truth: She was nurse to <heir>, whose family kept the tally stick of the debt to the fairies. It showed that only that one house owed them a child. Her mistress saved young <son.first> by swearing that the whole country was her household. The nurse has guessed this, and will admit it if asked outright.
              outcomes:
                - {when: The nurse is brought to say it, now: "<nurse> waits in her travelling cloak. She will go under the hill and ask <heir> to her face, and is the one person who might be answered."}
                - {when: The country is told what she knows, now: "The manor has been burnt by the bereaved. <nurse> lives in the stable, and hides six grown heirs in the loft.", news: "They say the teind was only ever owed by one house."}
            - needs: [truth-3]
              truth: She was nurse to <heir>, whose family kept the tally stick of the debt to the fairies. It was half of the shuttle with which they wove this land. She once pulled a green thread from it, and the orchard vanished. She has kept a yard of it, and is afraid to die with it in the house.
              outcomes:
                - {when: The party takes the thread, now: "<nurse> sleeps soundly, and keeps beds for six. She warns that the thread will make or unmake an acre, once."}
                - {when: The thread is put back, now: "An orchard stands behind the manor, in fruit. <nurse> gives the party seven apples at each visit, and one feeds a person for a day."}
        - name: The hound in the trap
          needs: [middle]
          cast: {hound: creature teind hound, trapper: person}
          seen: A white dog with red ears is caught by the leg in an iron gin, and the leg is smoking. <trapper> watches from a safe distance.
          twists:
            - truth: The dog is <hound.who>, which picks out one in seven for the fairies to take. While it is held, nobody in this hex is marked, and nine households have crept back together. It screams like a woman, day and night. It dies <due>, and the fairies will take all nine households in revenge. <trapper.first> wants help to catch another first. Freed, it would owe its rescuer.
              deadline: {days: 7, now: "A small white skeleton lies in a gin. Nine houses stand open round it, with the clothes of everyone who lived there folded on the steps.", news: "Someone killed a fairy hound, and they took everyone in nine houses for it.", effects: {kill: <trapper>}}
              says: There's a place <here.way>, by <here.landmark>, that the fairies have forgiven. Whole families, under one roof.
              fact: False. <trapper> has their hound in a gin.
              outcomes:
                - {when: The hound is freed, now: "A lame white hound haunts the place, and miscounts the party by one whenever it can. <trapper> lost a brother to the next count, and sets gins for people."}
                - {when: A fresh hound is caught, now: "<trapper> keeps a row of gins, and changes the hounds before they die. Anyone may camp here unmarked, but the screaming allows no rest."}
        - name: The volunteers
          needs: [middle]
          cast: {abbot: person}
          seen: Twenty grey-haired people are walking in file and singing, each with several white tallies on the face. <abbot> goes in front, with nine.
          twists:
            - truth: They have gone from door to door saying "I will go", which moves a fairy mark to the speaker, and are taking a hundred marks to <source>. <abbot.first> believes that each body will pay for all its marks. In fact each pays for one, and the other eighty marks will return to their first owners. One of the singers has worked this out, and dares not spoil it.
              outcomes:
                - {when: The singers are told the truth, now: "Twenty old people hide here in iron, since the eighty are safe only while they stay uncaught. <abbot> begs every traveller for nails."}
                - {when: The singers go on to the hill, now: "Twenty staffs are stuck in the ground. Families who thought themselves saved come here to spit, and will pay anything for iron.", news: "The marks that the old folk took away have come back.", effects: {kill: <abbot>}}
        - name: The Lady's measurer
          needs: [strong]
          seen: A fairy in grey is going along a row of captives with a silver rod. She is crying steadily, without any change of expression, and her figures are exact.
          twists:
            - needs: [truth-1]
              truth: Her brother is owed to the Pit under <source>, which will take a thousand mortals in his place. She is still six hundred short. She will lead the party inside as goods, unsearched, if they swear to get him out of the country. She knows that the Pit would then choose another fairy.
              outcomes:
                - {when: The party swears to steal her brother, now: "The measurer keeps a gap in her rows for the party, and a way in by the goods door. She asks after her brother each time."}
                - {when: Her offer is told to the knights, now: "A silver rod stands in the ground with a black glove on it. The knights let the party pass here once, without looking at them."}
            - needs: [truth-2]
              truth: The fairies are taking these people because <heir> swore that they are all her children. The measurer can see that they are not kin, but fairies know nothing of lying, and the puzzle is making her ill. If the party can show her what a lie is, she will lead them into <source> to show the Lady.
              outcomes:
                - {when: The measurer is taught to lie, now: "The measurer reports every row one short, and lets that one go. She will bring the party before the Lady. Nothing that she says can now be trusted."}
                - {when: She is assured that all is in order, now: "The measurer has stopped crying, and works twice as fast. In gratitude she strikes out one mark for the party, and puts it on a stranger."}
            - needs: [truth-3]
              truth: The captives are to be unpicked into thread, to mend the worn-out land. She has reckoned that the mending will last only twenty years, since the unwilling make rotten thread, but the fairy Lady will not listen. She will lead the party into <source> if they will say it for her.
              outcomes:
                - {when: The party agrees to speak for her, now: "The measurer waits with grey cloaks for the party, good for one passage to the loom. She has begun asking each captive whether they would go willingly."}
                - {when: Her rod is broken or stolen, now: "Captives sit unsorted in their hundreds, hungry and easy to steal. The ground round them has worn so thin that it sways."}
        - name: The dancers' relief
          needs: [strong]
          cast: {sister: person she}
          seen: Captives dance in a ring to keep them from straying. Their feet are bound in rags. <sister>, unmarked, is running round the outside with a water skin.
          twists:
            - truth: A fairy fiddle in the middle keeps twenty-one people dancing, and does not care which. <sister.first> takes each dancer's place for an hour so that they can sleep. The last one ran off and left her in, until a pedlar took her place. She needs helpers, or someone to smash the fiddle with iron.
              secret: At the new moon the fiddle will lead the ring into <source> for good. Anyone dancing with it passes every guard.
              outcomes:
                - {when: The fiddle in the ring is silenced, now: "A bare circle is worn in the ground. <sister> nurses twenty lamed people in a hollow nearby, and the knights are quartering the hex for them."}
                - {when: The party takes turns in the ring, now: "The ring turns on, with nobody dying of it. <sister> keeps the turns, and can put the party in just before it goes under the hill."}
        - name: The man who would be taken
          needs: [strong]
          cast: {lover: person he, knights: group teind knight}
          seen: <lover>, in the rags of fine clothes, has painted a tally on his own forehead. <knights> ride round him as they would round a post.
          twists:
            - truth: He saw the fairies' Lady once, and has left a wife and land to follow her. Her riders take only the truly marked, and ignore his paint. He would take any mark gladly. He has watched the hill for months and knows its doors, but will cry out a warning if he thinks that she is in danger.
              says: There's a saint <here.way>, by <here.landmark>, who'll take anyone's mark and thank them for it.
              fact: He will, once. <lover> is in love with the fairies' Lady, and wants to be fetched.
              outcomes:
                - {when: He is given somebody's mark, now: "A plan of the hill's doors is scratched on a stone here, with thanks. His wife has come too late, and camps beside it.", effects: {kill: <lover>}}
                - {when: He is cured or carried off, now: "<lover> keeps a hide here with his eyes bandaged. He guides raiders to the hill by ear, and finds every human face hideous."}
      settlement-looks:
        - {id: gaps, text: "Every seventh house in <town> is gone, taken by the fairies for their rent. The gaps are perfectly clean. People still walk round the places where the porches were."}
        - {id: dusk, text: "Before dusk a horn blows, and all <town> scatters into sheds, tents and barrels, never more than six together. The fairy lords take one from every seven that they find."}
        - {id: marked, text: "One in seven of the people of <town> has the fairies' white tally on the forehead. They are served first in the shops and given no credit. Their neighbours already speak of them in the past tense."}
        - {id: doors, text: "Nobody in <town> will be last through a door, since that is who the fairies take for their one in seven. People crowd in abreast, and the lame are left outside all night."}
        - {id: nails, text: "<town> has drawn every nail to hang round the necks of those whom the fairies have marked as rent. The houses are tied together with cord, and lean. Every collar is stained with rust."}
      streets-by-day:
        - id: seventh
          text: Six people at a table under an awning warmly ask one of the party to sit down and stay for supper. At dusk the fairies will mark whoever made the seventh.
        - id: offer
          text: A marked man stands in <square> with his whole fortune, <coins 150>, in a barrow. It is for anyone who will say "I will go", and be fetched by the fairies in his place. His daughter is working up to saying it.
        - id: nails
          text: A woman is drawing the nails from the temple door with a broken knife. The iron collar that hides her son from the fairies rusts through tomorrow. Any piece of iron makes her a friend for life.

      streets-by-night:
        - id: riders
          text: Two teind knights wait at a door to fetch a marked girl, who is finishing her bread. They will answer one question truly, if it is courteous. Iron slipped into her hand would hide her from them.
        - id: counting
          text: A small, pale fairy goes along the street, touching each doorpost and counting under its breath. If it is made to lose count, it begins again tomorrow, and nobody here is marked tonight.

      products:
        - name: iron collars
          text: Smiths in <town> ask <price 12> for a band of old horseshoe, and nobody haggles. It hides the fairies' mark for a week.
        - name: one-man tents
          text: They are sold in <town> at <price 5>, each with its own small firepot, so that the fairies never find seven at one fire.

      troubles:
        - id: lottery
          cast: {drawer: person}
          text: <town> draws lots for who shall come last to the moot and be the fairies' one in seven. The lot has never fallen on the high street. <drawer>, who holds the bag for <town.ruler>, warms the losing stone beforehand so that friends can feel it, and is sick with it.
          outcomes:
            - {when: The warm stone is exposed, now: "The lots are drawn with tongs. The old ruler's household was sent in last, one each night, and <drawer> lives under the party's protection.", news: "The lots were crooked, and the high street is paying for it.", effects: {depose: <town>}}
            - {when: The party learns the trick and keeps it, now: "The lanes of <town> are emptying and the high street is whole. <drawer> will see that the black stone goes to anyone whom the party names."}
        - id: hostage
          cast: {captain: person}
          text: <captain> has a fairy rent-gatherer in an iron cage, and means to trade it for the one in seven who were fetched from <town>. The riders do not bargain. They have said that they will have it back <due>, or take six in seven of those who are left.
          deadline: {days: 14, now: "The cage hangs open. One in seven of the people of <town> is left, chosen exactly, and they have no heart to work.", news: "The fairies came for their caged knight, and left one in seven.", effects: {kill: <captain>, dear: <town>}}
          outcomes:
            - {when: The prisoner is given back, now: "<town> pays its seventh like other places. <captain>, whose son was among the fetched, keeps the cage oiled and will not speak to the party."}
            - {when: The prisoner is carried far away, now: "The riders have left <town> alone to follow the cage. <captain> sends the party iron and warnings, and people sleep under one roof again."}
        - id: midwife
          cast: {wife: person she}
          text: The fairies take the last comer of any seven, and <wife> is near her time in a house of six. Her husband's old father has gone out to die in a ditch so as to make room. She wants him found and brought back, but then he or the baby must live elsewhere.
          outcomes:
            - {when: The old man is found another roof, now: "<wife> has a daughter, unmarked. The old man lodges across the lane, and tells the party all that he saw of the riders' ways from his ditch."}
            - {when: The old man takes the child's mark, now: "<wife> has named the baby for him. The other old people of <town> are being pressed to do the same, and some have asked the party for an escort out."}
        - id: forged
          cast: {painter: person}
          text: More than one in seven are waking with the fairies' mark. <painter> puts it on sleepers with lime, then buys their goods cheap as they set their affairs in order. Three have walked to <source> of their own accord. A false mark comes off with vinegar.
          outcomes:
            - {when: The false marks are washed off, now: "<town> smells of vinegar. Nineteen people have their lives back, and house the party by turns. The truly marked scrub until they bleed.", news: "Some of the marks were only lime.", effects: {kill: <painter>}}
            - {when: The painter is put to use, now: "<painter> paints for the party: a tally good enough to get a person into the fairies' pens, and a cancelled one good enough to get out."}
        - id: bell
          cast: {beasts: lair}
          text: The fairies' one in seven fell, in <town>, on every one of the watch but two. Since then <beasts> have come nearer each night. A dozen armed people would be enough, but no more than six will stand together after dusk.
          outcomes:
            - {when: The party clears out the raiders, now: "<town> is left with only the fairies to fear. It has given the party the watch house, and the fetched men's arms.", effects: {clear: <beasts>}}
            - {when: The marked are persuaded to stand guard, now: "The marked of <town> hold the wall together, having nothing to lose. The town keeps them in iron, and has begun to be afraid of them."}
      residents:
        - {id: runner, job: thatcher, text: "<them> once ran for a door, without thinking, and so a sister came in last and was taken by the fairies. <them.first> will follow anyone to <source>, unpaid, and always walks at the back."}
        - {id: farrier, job: farrier, text: "<them> was made to shoe a fairy horse with silver, and kept a hair of its tail. It tightens round the finger when riders are within a mile. The price is news of a fetched apprentice."}
        - {id: teacher, job: schoolteacher, text: "<them> teaches the children in sixes, so that the fairies shall never find seven together. <them.first> has a list of everyone fetched, and wants it read aloud to their Lady, in <source>."}
        - {id: hidden, job: innkeeper's drudge, text: "<them> has hidden a fairy mark under iron nails since autumn, and is down to the last one. <them.first> knows which houses have lured in a stranger for the fairies to take, and sells that for iron."}
      rumours:
        - {id: coat, text: "Turn your coat and the fairies can't count you. My cousin's done it all winter.", fact: "False. The cousin lives alone, and so is never one of seven."}
        - {id: happy, text: "It's all dancing and honey for those that are fetched. We're the ones to be pitied.", fact: "There is dancing, at <source>. It keeps them from straying."}
        - {id: stick, text: "There was a stick, split in two, with the whole bargain with the fairies on it. <heir> took our half to <source>, <source.way>, and never came out.", fact: "True. She and the tally are both there."}
        - {id: gloves, needs: [truth-1], text: "Some of the riders wear one black glove. Those are the lords, I suppose. The others won't meet their eye.", fact: "Wrong. Those seven are owed to the Pit under <source>, unless enough mortals go instead."}
        - {id: warm, needs: [truth-1], text: "Thousands have gone into <source>, and it's not so big. And the ground's hot there, of a morning.", fact: "True. The fairies pay them as rent to the Pit, through a gate underneath."}
        - {id: surname, needs: [truth-2], text: "When they fetched my man they called him by the wrong surname. They've got the wrong people, I tell you.", fact: "True. They take everyone for a child of <heir>."}
        - {id: seven, needs: [truth-2], text: "Seven children <heir> has, and not one marked. The fairies must honour her for speaking up for us.", fact: "False. Only her own house owed them a child, and she lied to spread the debt over everyone."}
        - {id: meadow, needs: [truth-3], text: "There's a bank behind our place that wasn't there before. It has my sister's way of lying on her side.", fact: "True. The fetched are woven into the land at <source>."}
        - {id: holes, needs: [truth-3], text: "The fairies are digging pits to spite us. My spade went through into nothing, and I heard water.", fact: "Wrong about the cause. The land is wearing out, and the fairies are mending it."}
      weather:
        - {id: gap, text: "Steady rain, which stops for one minute in every seven. Far off to the <source.direction> it can be seen falling double."}
        - {id: frost, text: "A white frost at dusk, whatever the season. It forms in tallies, six strokes and a bar."}
        - {id: gold, text: "An evening so lovely that people run indoors. The fairies ride in such weather."}
        - {id: bridles, text: "Thin, bright mist, with the sound of bridles in it and a voice counting."}
      monsters:
        - name: guest-taker
          plural: guest-takers
          kind: folk
          tags: [talks, raider]
          hd: 1
          ac: 8 [11]
          morale: 8
          number: 1d4+1
          lair: 2d4+2
          where: [land, underground]
          look: A householder in holiday clothes, with a cudgel, a sack and a child's ribbon round one wrist.
          special: Offers drugged ale first (<save con> or sleep for a shift). Strikes only to stun, since the dead are not counted.
          want: A stranger, alive, to be last through the door at home, and be taken by the fairies in place of a child.
          doing: [Practising a welcome, Padding a cudgel with a stocking, Showing a bound captive a picture of a baby]
          clues: [A traveller's pack with nothing stolen from it, A trampled garland and a gag]
          fresh-clues: [A hearty voice with a shake in it, A smell of new bread and poppy]
          sounds: [someone apologising, a lullaby hummed by a man]
          alarm: Throw down the cudgels, beg for help, and close in from behind with sacks.
        - name: teind knight
          plural: teind knights
          kind: fey
          tags: [talks]
          hd: 3
          ac: 4 [15]
          morale: 11
          number: 1d3
          lair: 2d3
          where: [land, underground]
          look: A tall fairy in mail like frost on a leaf, with a face that makes one ashamed of one's own.
          special: Each hit takes a seventh of the victim's full <term hp>, rounded up, without blood. Raw, unsharpened iron does it double harm. It cannot lie, or strike first at the unmarked.
          want: What is owed. It takes neither more nor less, and no plea moves it.
          doing: [Dividing a loaf into seven with a hair, Waiting for a marked man to finish his prayers, Combing a captive's hair]
          clues: [White flowers in the shape of a footprint, Six of something and a clean space]
          fresh-clues: [Every buckle turning cold, A lovely voice that has got as far as five]
          sounds: [small silver bells, slow counting]
          alarm: Count the intruders aloud, and go all together for the last.
        - name: teind hound
          plural: teind hounds
          kind: fey
          tags: [nocturnal]
          hd: 2
          ac: 7 [12]
          morale: 9
          number: 1d3
          lair: 1d4+2
          where: [land]
          look: A milk-white hound with red ears, and eyes that go from one person to the next.
          special: Attacks only the hindmost. Whoever it bites must <save wis> or be marked. Spilt seed halts it until it has counted every grain.
          want: To find seven together.
          doing: [Touching each of a row of sleepers with its nose, Sitting outside a door and listening, Cutting one beast out of a herd]
          clues: [Paw prints that stop once beside every bed, White hairs on a sill that are cold to hold]
          fresh-clues: [Baying that grows fainter as it nears, A wet touch on the back of each hand in turn]
          den:
            name: the White Kennel
            seen: A ring of flowering thorn encloses a lawn. White shapes lie on it, round a ragged boy with a silver comb.
            truth: <them> rest here between counts. The boy was fetched in autumn and kept to groom them. He has been teaching them to miscount, and has saved some thirty people from being marked. He begs to be rescued, though without him they will count truly again.
            signs:
              - Millet has been poured across a path, and sorted into heaps of seven.
              - A hare sits in the open with a white tally on its brow, not troubling to run.
              - Paw prints circle an old camp once for every sleeper.
            says: The white dogs lair <here.way>. There's a fairy child with them who sets them on.
        - name: oddment
          plural: oddments
          kind: monster
          tags: [talks, nocturnal]
          hd: 3
          ac: 8 [11]
          morale: 7
          number: 1d2
          lair: 1d4+1
          where: [land]
          look: Parts that the fairies took as rent from seven people, joined into one body. No two limbs match.
          special: On a hit it clings, and the victim must <save str> or be carried off to its den. Calling one of its owners' names sets that limb against the rest for a turn.
          want: To have each part returned to its owner.
          doing: [Dragging a leg that is too short for it, Picking at the seam in its neck, Trying a door that one arm remembers]
          clues: [A man's left footprint and a girl's right, A wedding ring and a thimble dropped together]
          fresh-clues: [A sentence that changes voice halfway, An uneven tread]
          den:
            name: the Remainder
            seen: A shelter has been built by hands that could not agree. Lopsided figures sit outside, holding up their arms and legs against each other's.
            truth: <them> were joined together from limbs that the fairies took as rent. They have kidnapped a tailor to cut them apart and match them up. One eye among them has seen the inside of <source>, and they will lend it to whoever finds its owner.
            signs:
              - Seven different names are scratched on a rock, in seven hands, with one ring round them.
              - A cottage latch is worn bright, and the widow inside says that she knows the knock.
              - A bloody needle lies beside a finger that is still beckoning.
            says: The fairies took my arm, and I've seen it since, <here.way>, sewn on to something else.
      encounters:
        - {id: string, who: teind knight, number: 1d2, doing: "Leading seven marked people by a single thread, at the pace of the slowest", clues: ["Bare footprints between two lines of white flowers", "Bridle bells, and someone calling goodbye"]}
        - {id: sixes, who: pilgrim, number: "6", doing: "Throwing stones at a seventh, who keeps following them and would draw the fairies' count", clues: ["Six sets of prints, and one more a long way behind", "Voices shouting to keep back"]}
        - {id: nails, who: pedlar, number: "1", doing: "Selling nails singly to the marked, and half of them are painted wood", clues: ["A gate with its hinges cut out", "A cry of iron, cold iron"]}
        - {id: collars, who: bandit, number: 1d4+1, doing: "Robbing travellers of iron only, with rust running down their own foreheads", clues: ["A full purse, thrown away", "Clanking, and a smell of rust"]}
        - {id: count, who: teind hound, number: 1d2, doing: "Trotting along the party's back trail, counting for the fairies", clues: ["Paw prints set exactly in each of the party's own", "Something white at the tail of the line"]}
        - {id: supper, who: guest-taker, number: 1d4+1, doing: "Pressing every passer-by to come home to supper before dusk", clues: ["An arrow of flowers laid on the ground", "A fiddle, played without pleasure"]}
      factions:
        - name: the Hosts
          id: hosts
          members: guest-taker
          cast: {town: settlement}
          seen: Parents of large families, who have sworn that no child of theirs shall be the last one in. They wear a ribbon for each. They lure strangers home at dusk, for the fairies to take instead.
          leader: <leader> has nine children and has lost none, and can tell you the name and trade of each guest who went instead.
          want: The whole teind paid in strangers.
          quarrel: <rival> hide from a count that must then fall on someone else. The Hosts pull off their iron wherever they find them.
          offer: A house where the party will never be counted, for every three travellers whom they bring to supper.
          hall: <us> keep open house here, with a fire and a free table. The door has its bolt on the outside.
          steps:
            - {deed: "They put up signs on every way into <home>, promising work, to draw strangers.", sign: "Boards outside <home.name> offer double wages. Those who came for them have been asked to supper, and fetched by the fairies."}
            - {deed: "They take travellers off the road by <town>, now that none will come to supper.", sign: "Three carts have reached <town.name> with nobody driving, and carriers refuse the road.", effects: {close: <town>}}
            - {deed: "They send out parties with sacks, to comb the country round <near> for herders and hermits.", sign: "The lonely farms round <near.name> are standing open, each with a garland on the door.", effects: {roam: <near>}}
            - {deed: "They ask <town.ruler>, who spoke against them, to a christening, and name a late hour.", sign: "The ruler of <town.name> came last to a feast, and has been fetched.", effects: {kill: <town.ruler>}}
            - {deed: "They take over <town>, and give its childless to the fairies in place of their own young.", sign: "In <town.name>, anyone without a ribbon is locked up before dusk.", effects: {take: <town>}}
            - {deed: "They offer the riders all of <near> in settlement for their own houses, and drive it to the hill.", sign: "The people of <near.name> have been marched away by their neighbours. The fairies took one in seven, and the rest dare not come back.", effects: {empty: <near>}}
          agents:
            - The ostler belongs to <us>, and asks each traveller whether anyone is expecting them.
            - A mother here bought a stranger from <us>, to be taken in place of her baby, and keeps his boots. She would testify, if anyone held a court.
          signs:
            - A signpost has been turned to point at a farmhouse.
            - A sack lies by the way, with air holes neatly hemmed.
            - Seven ribbons are tied to a stake, above a stranger's hat and the word SORRY.
          doing: [Hanging a lantern to draw travellers, Carrying a sack that kicks, Drawing straws for the next guest]
          clues: [A child's ribbon on a thorn, A free meal left steaming by the way]
          fresh-clues: [A shout of welcome, Several people smiling in the distance]
        - name: the Owed
          id: owed
          members: bandit
          member: fugitive
          special: Hung with scrap iron, so that fairies cannot see one until it strikes.
          cast: {town: settlement}
          seen: Marked people who would not wait to be fetched. They go in collars of scrap, streaked orange from head to foot, and need a hundredweight of new iron every week.
          leader: <leader> was sent last through the door at home, to be marked, after the family had voted on it.
          want: Iron enough to live, and then a war on the hill.
          quarrel: <rival> put the mark on half of them. The Owed remember which doors they were pushed through.
          offer: A place behind their iron for any marked friend, in return for the anvil and gate hinges of <near>.
          seat:
            name: the Rust
            seen: A stockade of ploughs, chains and cauldrons bleeds orange into the ground. White flowers grow right up to it, in a ring of hoofprints.
          steps:
            - {deed: "They strip <town> of its ploughs and tools by night, for collars.", sign: "There is not a blade or a hinge left in <town.name>, and the ground is being dug with sticks.", effects: {dear: <town>}}
            - {deed: "They lie in wait round <home>, for travellers' weapons.", sign: "People in rusty collars are stopping people outside <home.name>. They leave the money.", effects: {roam: <home>}}
            - {deed: "They pull down a knight near <near> with chains, and the riders close the way in answer.", sign: "A fairy's head is on a pole at <near.name>. A thorn hedge has grown across the road overnight.", effects: {close: <near>}}
            - {deed: "They go home to <town>, and try those who gave them up.", sign: "The marked have come back to <town.name> in iron, and its ruler has been put out of the gate at dusk.", effects: {depose: <town>}}
            - {deed: "They hold <town>, and make its people say the words that take a mark, at knife point. It does not work.", sign: "All day in <town.name> people are made to kneel and say that they will go.", effects: {take: <town>}}
            - {deed: "They burn <near> to rake its nails from the ashes, and march on <source>.", sign: "<near.name> has been burnt for its nails. A rust-red army was seen going towards the hill.", effects: {burn: <near>}}
          agents:
            - The smith's widow passes scrap to <us>, and has a son among them who does not know that she voted to give him to the fairies.
            - One of <us> hides in a loft here, wrapped in chain, to watch his children go by.
          signs:
            - A mule stands lame, with all four shoes pulled.
            - A collar has rusted through and lies on a heap of folded clothes.
            - Orange handprints go along a rock, at the height of someone crawling.
          doing: [Sharing out a keg of nails, Scouring each other's collars, Standing stock still while a rider passes among them]
          clues: [Flakes of rust in a footprint, A door with its latch torn out]
          fresh-clues: [A sound like a tinker's cart, A smell of wet iron and sores]
          says: There's a fort <here.way>, by <here.landmark>, where the fairies can't come. They take in anybody.
          fact: Anybody who brings their weight in iron. It is the seat of <us>.
      sides:
        - {id: leader, text: "<leader> is marked, and hides it under an iron cap. One of the others must be brought to take the mark willingly, and they have all grown very careful of their speech."}
        - {id: sixes, text: "They have split into sixes so that the fairies never find seven together, and the sixes are beginning to have leaders of their own."}
        - {id: sell, text: "They sell their prisoners to <hosts>, who give them to the fairies, and have started taking prisoners for no other reason."}
        - {id: best, text: "The riders fetched the one whom they all loved. They send iron to <owed>, and would follow anyone who had a way into the hill."}
      contests:
        - name: The quittance
          cast: {finder: person she, lord: person, captain: person, ferrier: person}
          summary: A silver leaf, given by the Lady for a kindness, frees one roof from the teind for ever. <finder> has it. <lord> wants it for a hall, and <captain> for a barn full of the marked. It now shelters the sick whom <ferrier> nurses.
          ends:
            - at: wild
              name: The sailcloth house
              seen: An old woman is patching an enormous awning, made of sails and petticoats. A silver leaf is pinned to its edge.
              text: <finder> once bound up a white hound's foot, and the fairies gave her this leaf. They take nobody from under the roof that it is pinned to. She has been sewing the roof bigger ever since. Its far end covers <four>. She is going blind, and would give the leaf to anyone who could do better with it.
              says: There's a witch <here.way>, by <here.landmark>, who's in with the fairies and pays nothing.
              fact: She pays nothing. <finder> has a silver leaf that frees one roof from the fairies' rent.
            - at: settlement
              text: <lord> has a hall that would sleep three hundred, and wants the silver leaf from <one.landmark>, which frees one roof from the fairies' rent. Places would go to the useful. The list is drawn up, and the party may be on it.
            - at: wild
              name: The barn of the marked
              seen: Fifty people with rust on their foreheads are sharpening stakes in a roofless barn, and thatching it as they go.
              text: <captain> believes that the silver leaf at <one>, pinned to this roof, would cancel their fairy marks, and is right. Their iron is nearly gone. They would sooner that strangers fetched it, as they do not want to face the sick whom it shelters now.
            - at: wild
              name: The outdoor infirmary
              seen: A strip of patched cloth on poles comes over the skyline, a yard wide, and ends above two rows of sickbeds.
              text: <ferrier> nurses thirty here who cannot be moved or kept apart. A silver leaf at <one> keeps the fairies from all who are under the same roof, and the cloth carries that roof this far. If leaf or cloth is lost, one in seven are marked that dusk. Someone from <two> has been seen with shears.
          outcomes:
            - {when: The leaf goes to the hall, now: "Three hundred chosen people sleep safe with <lord> at <two>, and so may the party. The awning is down, and <ferrier> has four empty beds.", news: "There's one hall where the fairies don't count, if you can get on the list."}
            - {when: The leaf goes to the marked, now: "Fifty are free at <three>, and <captain> will bring them to any fight against the hill. <finder> and <ferrier> tend the sick in scattered huts, and lose many."}
            - {when: The awning is carried to them all, now: "One thread of roof runs from <one> to <three> and <four>. <finder> has a hundred people sewing and patrolling it, and all dread a high wind."}
      valuables:
        - {id: change, text: purse of fairy change, short: purse, worth: 2d4*10, origin: left on a pillow when the sleeper was fetched}
        - {id: bell, text: silver bridle bell, short: bell, worth: 2d6*10, origin: torn off by a mother who held on}
        - {id: cups, text: case of six gold christening cups, short: case, worth: 4d6*10, origin: made for a family of seven, bulky: true}
      magic-items:
        - name: the Seventh Knife
          text: A blade of white horn. Once a day it cuts exactly a seventh from anything that it touches, such as a wall, a load or a fever. Against a creature, that is a seventh of its <term hp>. The wielder must keep the piece.
          power: 3
        - name: the Latecomer's Shoe
          text: One grey slipper. Whatever counts, chooses or hunts among a company passes over the wearer, and takes the person whom the wearer likes best.
          power: 2
      edges:
        - {id: freehold, where: [land], text: "Poor, stony country that was never lent to anyone. A line of white flowers marks the border, and whoever crosses it leaves a seventh of something behind."}
      builders:
        - name: The hall above the Pit
          needs: [source, truth-1]
          names: [the Lady's Hall]
          text: The fairies raised this hall before <age> came, on ground that they had from someone else.
          traces:
            - The floor is warm, and the gilding has blistered near it.
            - Hundreds of small silver chairs are stacked under dust sheets.
            - A black glove lies here, bitten through at the fingertips.
          clue: Stitched on a hanging, THE SCALES MUST NEVER HANG EMPTY.
          prize: the Lady's great weight of red gold
          goal:
            name: The lower gate
            draw: [1 machine centre, 1 pit far-wall]
            seen: The Lady kneels by a pair of **scales**, before a hot black gate. Captives fill one pan. Seven gloved fairies wait by the other.
            text: The Lady owes the gloved seven to the Pit beyond the gate, and is paying in mortals instead. She tells this to any who ask. <heir> is made to keep the count. The weight (<prize.worth>) may be swapped for a person. If a pan hangs empty, an arm comes through the gate for <damage 2d6>.
        - name: The hall of the false mother
          needs: [source, truth-2]
          names: [the Lady's Hall]
          text: Here the Lady lent the country to <founder> of <age>, asking only a seventh of one household.
          traces:
            - A carving shows one small house, and one small figure walking away from it.
            - A single little bed was made ready long ago. Hundreds of labels have been tied to it.
            - I AM NOT HER SON is scratched here, in many hands.
          clue: A captive has written, THEY BELIEVE ANYTHING. I WAS TOO ASHAMED TO TRY.
          prize: the gold-bound tally of the first bargain
          goal:
            name: The high table
            draw: [1 table centre, 1 throne far-wall]
            seen: The Lady sits at **table** with a grey mortal woman and a young man. Captives file past, and each is made to say "Mother".
            text: The woman is <heir>, who saved her son <son.first> by swearing that all these are her children. He does not know. She sits on her half of the tally (<prize.worth>), which proves the lie. The Lady believes whatever she is told. Caught snatching, a thief loses a seventh, as <damage 2d6>.
        - name: The hall of the loom
          needs: [source, truth-3]
          names: [the Lady's Hall]
          text: The fairies wove the country here, over open water, and lent it to <founder> of <age>.
          traces:
            - The floor has worn to threads here, and black water shows between them.
            - A hank of brown yarn on a peg is warm, and has a pulse.
            - A pattern for a hillside is pinned up, with six names chalked on it.
          clue: A weaver's rhyme is cut here, TIE OFF BEFORE YOU TAKE THE SHUTTLE.
          prize: the Lady's shuttle of moon-silver
          goal:
            name: The loom
            draw: [1 machine centre, 1 pool far-wall]
            seen: The whole country hangs on a **loom**, full of holes. The Lady darns it with bleeding fingers, from a thread that ends in a man.
            text: The land is wearing out, and captives are unpicked to mend it, as her servant <heir> explains. The shuttle (<prize.worth>) comes free safely if its thread is knotted first. Otherwise the floor unravels, and all must <save dex> or fall into black water for <damage 2d6>.
        - name: The guest house
          needs: [outpost]
          names: [the Guest House, the Spare Rooms, Latecomers' Lodge]
          text: <founder> of <age> built these cells. The Hosts have put curtains in them, and keep strangers here until wanted.
          traces:
            - A sampler on the wall reads BLESS THE GUEST.
            - Someone has scratched a home address here, and PLEASE TELL THEM.
            - A child's drawing says THANK YOU, and has been torn across.
          clue: A rota says, NEVER MORE THAN SIX IN THE STRONGROOM. COUNT THE ONES BEHIND THE CURTAIN.
          prize: a coffer of the guests' belongings
          goal:
            name: The strongroom
            draw: [1 chest centre, 1 tapestry wall]
            seen: A **coffer** stands before a curtain, under a painted sunset. A white hound is chained in the corner, watching the way in.
            text: Five guests lie gagged behind the curtain, and it is always dusk here. The second intruder to enter makes seven, and gets the fairies' mark. Everything in the coffer (<prize.worth>) is labelled with its owner's kin, to be sent on afterwards.
      ruins:
        - id: risen
          needs: [source]
          text: It slept three hundred years, and rose last autumn with the tables still laid.
          traces: [Roots hang through the painted ceiling and have been tied back with ribbon., A dancer's slipper lies under three centuries of dust.]
          rule: Everything here goes by sevens. The seventh door, dish, step or person belongs to the Lady, and is trapped or taken. The other six are safe. The household cannot pass a wrong count, and must stop for a round to correct any that is spoken.
          folk:
            - Leading in a child by a thread, and counting its steps
            - Carrying one spoon in seven to <there>
            - Counting the party, to see whether it makes seven
            - Dancing with someone whose feet are bleeding
          beasts:
            - Wearing a silver collar with the number seven
            - Lacking a seventh part of itself, neatly taken
            - Shying from a dropped iron nail
        - id: found
          needs: [outpost]
          text: The fairies have counted it too, and taken every seventh stone.
          traces: [A neat square hole in the wall has been stuffed with a pillow., A row of seven pegs has a clean gap at the end.]
          rule: The gaolers cannot bear to know a guest. One who is told a stranger's name and home must <save wis> or be unable to strike them. They stop their ears when they see it coming, and then hear nothing else either.
          folk:
            - Carrying cakes and a fresh chain to <there>
            - Humming loudly, so as not to hear a guest
            - Showing each other their children's milk teeth
            - Coaching a pedlar to say the words that take a mark
          beasts:
            - Eating a welcome cake, which is drugged
            - Dragging a traveller's boot
            - Squeezing through the gap where a seventh stone was
      entrances:
        - {id: pillars, needs: [source], opening: arch, text: "Between two gold pillars, under the dripping roots, a lawn slopes down into lamplight. Everyone's iron has been left in a heap outside."}
        - {id: mat, needs: [outpost], opening: door, text: "A prison door has been painted yellow and hung with a garland. The mat before it is scored by dragged heels."}
      tenancies:
        - name: The Lady's household
          needs: [source]
          kind: band
          who: <tenants.who> (<tenants.room>) bring in the rent and guard it. They take the unmarked for guests, until something is touched.
          want: The count complete, and nothing in it that is not owed.
          seat: Their marshal, <tenants.leader>, must stop everything to look into any claim that a captive was wrongly counted. It takes an hour. A false claim costs a hand.
          lair:
            name: The marshal's tally
            draw: [1 table centre]
            seen: White **rods** lie in bundles of seven on a table of ice. Each has a hair wound round it. The last bundle has six.
            text: Snapping a rod frees the captive whose hair is on it, until the marshal recounts them at dusk.
            hides: In seven equal heaps, of which the seventh is real
          token:
            seen: A white **wand** lies on a cushion, with frost at its tip.
            text: A touch takes the fairies' mark off one person. The holder cannot put it down until it has marked someone else.
          traces: [A sword has been hung up beside a pair of dancing shoes., A captive's plait lies on a silk cloth with a tally tied to it.]
          says: Go into <dungeon>, <here.way>, and they'll kill you on sight.
          fact: False. <tenants.who> are courteous to anyone who is not owed and takes nothing.
        - name: The parents' watch
          needs: [outpost]
          kind: band
          who: <tenants.who> (<tenants.room>) take turns here as gaolers, a week each, and then go home to their children.
          want: A captive to give the fairies in place of each infant, and never to learn the captives' names.
          seat: Their leader, <tenants.leader>, has charge of the keys, and lost a child in spite of it all. One plain question about that child brings tears, and a turn's start.
          lair:
            name: The key keeper's room
            draw: [1 bed corner]
            seen: A **cradle** has been made into a key box. A small coat hangs over it, brushed every day.
            text: The keys are wrapped in its blanket. The keeper will not risk a blow near it.
            hides: Under the cradle's mattress, the guests' purses, never opened
          token:
            seen: A **board** is hung with pairs of tags, a big one and a little one on each nail.
            text: It shows which captive is to be taken in place of which infant. Any gaoler will turn traitor to keep their own child's tag on it.
          traces: [A half-carved toy horse lies beside a cudgel., A tray of very good food has been thrown at the wall.]
          says: They take in homeless folk at <dungeon>, <here.way>, and find them places with families.
          fact: True, for one evening each. <tenants.who> lock them up until a family needs a seventh for the fairies to take.
      dungeon-hooks:
        - {id: eighth, needs: [source], text: "A woman of <near> can prove that her fetched husband was only the sixth, since one of the company was already dead in his chair. She needs someone to say so to the fairies."}
        - {id: tag, needs: [outpost], text: "A father in <home> has bought a captive for the fairies to take in place of his child, and learnt that it is his own lost brother. He wants him out, and the other Hosts not to know."}
      rooms:
        - name: Hall of small things
          needs: [source]
          draw: [1 shelves wall]
          seen: Crystal **shelves** hold a seventh of the country's spoons, buttons and milk teeth, each on its own cushion.
          text: Whatever the party has lost to the teind is here. Leaving its worth in exchange raises no alarm.
          hides: Under a cushion
          folk: Setting a button straight
        - name: Dancing floor
          needs: [source]
          draw: [1 circle centre]
          seen: A **ring** is worn in the floor, brown at the edges. A fiddle hangs in the air above it, playing softly.
          text: Whoever steps in must <save wis> or dance until pulled out. Knights who pass must hang up their swords and join.
          hides: Inside the fiddle
          folk: Treading a measure alone
        - name: Robing room
          needs: [source]
          draw: [1 rack wall]
          seen: White **shifts** hang in every size, finer than anything that their wearers ever owned.
          text: Anyone in one is taken for rent, and sent on towards the Lady unguarded.
          hides: In a hem
          folk: Taking up a sleeve
        - name: The laid supper
          needs: [source]
          draw: [1 table centre]
          seen: A **table** is heaped with the best of every farm. Each dish is one that somebody here was raised on.
          text: The first mouthful heals 1d6 <term hp>, and makes the eater one of the household, unable to leave without the Lady's word.
          hides: Under a dish cover
          folk: Carving a goose into sevenths
        - name: Cabinet of parts
          needs: [source]
          draw: [1 shelves wall]
          seen: Arms, eyes and lengths of hair lie in velvet **trays**, warm and living. Some of the fingers are drumming.
          text: Given charcoal, any hand writes what its owner knows, and asks to be taken home.
          hides: In a closed fist
          folk: Paring the nails of a stranger's hand
        - name: Well of evenings
          needs: [source]
          draw: [1 well centre]
          seen: Gold light stands in a **well** like water. Sounds of other people's suppers come up from it.
          text: A flask of it, poured out, makes it dusk for a turn, and every fairy present must stop to count.
          hides: In the bucket
          folk: Pouring in a jug of someone's summer
        - name: Mirror of the court
          needs: [source]
          draw: [1 mirror wall]
          seen: A tall **mirror** has been turned to the wall and tied there with hair.
          text: It shows fairies as they are, very old and very tired. One who sees itself must test morale.
          hides: Behind the frame
          folk: Tightening the knots with eyes shut
        - name: Parlour
          needs: [outpost]
          draw: [1 table centre]
          seen: A **table** is set with cakes and ale. One chair is better than the rest, and has straps.
          text: The ale is drugged; a drinker must <save con> or sleep for a shift. There are four doses.
          hides: In the cake tin
          folk: Measuring drops into a jug
        - name: Best bedroom
          needs: [outpost]
          draw: [1 bed wall]
          seen: A feather **bed** has a clean quilt, a posy on the pillow and a chain on the post.
          text: The last guest left a filed link, and a note of when the watch changes, under the mattress.
          hides: Inside the bolster
          folk: Changing the posy
        - name: Practice door
          needs: [outpost]
          seen: A **door frame** stands by itself, with footmarks chalked before it, numbered one to seven.
          text: The gaolers practise pushing a guest in last, to be marked. None of them, even in a chase, will go last through any doorway.
          hides: In the hollow lintel
          folk: Shoving a straw man through
        - name: Boot room
          needs: [outpost]
          draw: [1 rack wall]
          seen: Sixty pairs of travellers' **boots** stand in a rack, all freshly greased.
          text: Nine pairs are still damp inside. Their owners are alive, and somewhere here.
          hides: In the toe of a riding boot
          folk: Greasing a dead man's boots
        - name: Persuading room
          needs: [outpost]
          draw: [1 bench wall]
          seen: A **bench** faces an empty cradle. The words I WILL GO are painted above it, very large.
          text: The words take a fairy mark only if said freely, so guests are left here with a marked baby. A slate shows that one in five says them.
          hides: Under the cradle blanket
          folk: Rocking the cradle with one foot
        - name: Iron store
          needs: [outpost]
          draw: [1 barrel corner]
          seen: A **barrel** of oil is full of collars, cut from fugitives. Some have hair caught in the rivets.
          text: There is enough sound iron to hide one mark for twelve weeks.
          hides: At the bottom of the oil
          folk: Sorting collars by size
      dressing:
        - {id: sevens, needs: [source], text: "Acorns, pins and dead wrens are laid along the wall in sevens."}
        - {id: may, needs: [source], text: "The air smells of hawthorn, and under that of a cattle market."}
        - {id: rust, needs: [source], text: Every buckle and blade grows a bloom of rust here.}
        - {id: ribbon, needs: [outpost], text: A paper garland has come down at one end.}
        - {id: six, needs: [outpost], text: "NO MORE THAN SIX is chalked up, and underlined twice."}
      traps:
        - name: The seventh step
          needs: [source]
          seen: White **flagstones** cross the floor in a line. Every seventh is perfectly clean.
          text: Whoever treads on a clean one must <save wis> or lose a seventh of their gear, the best first, to the Lady's shelves.
          avoid: Count, and stride over.
        - name: The held door
          needs: [outpost]
          seen: A **curtain** is looped invitingly aside, on a cord that runs up into the dark.
          text: The last to pass under must <save dex> or be hoisted in a sack, while a dinner bell rings.
          avoid: Go through abreast, or cut the cord.
      specials:
        - name: The exchange
          needs: [source]
          draw: [1 altar centre]
          seen: A silver **balance** stands on a stone. One pan holds a small white tally, and is as low as it can go.
          text: It takes the fairies' mark off one person, in exchange for a seventh of something that the bearer names, such as years, strength or memory of home. The loss is permanent. It accepts each kind of thing only once, and never money.
