# The ends are the thing, the two who seek it, and someone who will suffer.
# An end's name is printed after "at", so it is a place, and not the thing or person found there.
contests:
  - name: The champion marrow
    tone: wry
    cast: {grower: person, mayor: person, cook: person, lodger: person he}
    summary: The largest marrow ever grown lies at <one>. <mayor> wants it for a show and <cook> for a giant's wedding, and <lodger> has been living in the far end.
    ends:
      - at: wild
        name: Wizard's plot
        seen: A striped green wall crosses the way. It has a stalk.
        text: <grower> planted this marrow over a dead wizard, and it is now ninety feet long. <grower.first> has sold it to both <two> and a cook at <three>, believing that neither could move it, and is upset to hear that both have ordered rollers. Smoke rises from the far end, where a man from <four> has moved in.
        says: There's a new hill <here.way>, by <here.landmark>, and it's ripening.
        fact: True. <grower> grew it.
      - at: settlement
        text: This place has come second in the vegetable show for sixty years. <mayor> has spent the wall fund on a marrow near <one.landmark>, and will give the freedom of the town to whoever gets it here unbruised.
      - at: wild
        name: Field kitchen
        seen: Cooks on ladders are chopping sage into a cart. A pit the size of a street has been filled with charcoal.
        text: <cook> has promised a giant a stuffed marrow for his wedding, and has been told what the stuffing will be otherwise. The only marrow big enough is at <one>. The people of <two> want it for a show, and keep stealing the wheels from the cook's wagon.
      - at: wild
        name: Wayside camp
        seen: A woman and seven children are sitting on their furniture.
        text: Her husband, <lodger>, has been hollowing out a home for them in the marrow at <one>, and has just finished the stairs. It is the first thing that he has ever finished. Nobody has told <two> or <three> that it is occupied.
    outcomes:
      - {when: The marrow goes to the show, now: '<two> has come second, the judges having ruled that it was a building. <lodger> and family live in it there. <cook> is in hiding from a giant, with the party''s description.'}
      - {when: The marrow is stuffed, now: 'The giant is married, and will do the party one good turn. <two> has neither marrow nor wall. <lodger> has saved the stairs, and the family sits on them at <four.landmark>.'}
      - {when: 'The family moves in, and stays', now: '<lodger> keeps an inn in the marrow at <one.landmark>, where the party may eat the walls. <grower> has promised next year''s to <two> and <three.landmark>, and is looking for another wizard.'}
  - name: The unhoused ghost
    tone: wry
    cast: {ghost: person he, host: person, knight: person she, sham: person he}
    summary: The ghost of <ghost> has lost his house, and will haunt wherever his hearthstone is put. <host> wants him to draw custom and <knight> as an ancestor. Either would put <sham>, who haunts for a living, out of work.
    ends:
      - at: wild
        name: Lone staircase
        seen: A staircase stands in a field. A transparent gentleman comes down it, looks for the hall, and goes up again.
        text: The house of the late <ghost> has fallen down round him. He will haunt wherever his hearthstone is carried, and has had offers from <host> of <two> and <knight> at <three>. He wants a long gallery and no dogs. He can tell his bearers where he hid the silver.
        says: There's a ghost <here.way>, by <here.landmark>, who stops you and asks about the size of your landing.
        fact: True. <ghost> is looking for a new house.
      - at: settlement
        text: <host> has advertised a haunted bedroom for years, and a party of scholars has now booked it, with instruments. The real ghost near <one.landmark> once died in that very bed, and would come with his hearthstone. Whoever fetches it before the lady of <three> does may drink free.
      - at: wild
        name: Unfinished tower
        seen: Masons are chipping the corners off a brand-new tower, and rubbing it with yoghurt to bring on the moss.
        text: <knight> made her fortune in tripe, and no family will marry her children until she has an ancestor. She has bought the title of the ghost at <one>, and considers that he comes with it. An innkeeper at <two> disagrees. She offers a coat of arms, from several spare.
      - at: wild
        name: Sheet laundry
        seen: Sheets with eyeholes hang on a line. A man is oiling a chain, and gargling.
        text: <sham> supports five children by haunting the inn at <two> and the castle at <three> on alternate nights. Each now wants the real ghost from <one> instead. He has seen the fellow work, and says that there is no feeling in it.
    outcomes:
      - {when: The ghost goes to the inn, now: '<ghost> haunts the best bedroom at <two>, where the scholars have pronounced him a draught. The party drinks free. <sham> does all seven nights for <knight>, and is losing his voice.'}
      - {when: The ghost goes to the castle, now: "<ghost> is an ancestor at <three.landmark>, and corrects the family's vowels. <knight> has sent the party a coat of arms. <sham> was unmasked by scholars at <two>, and <host> has had to give refunds."}
      - {when: The ghost is lodged with the impostor, now: '<ghost> lives at <four.landmark>, coaching <sham>, who has never been so frightening. <host> and <knight> each believe that they got the real one.'}
  - name: The unlucky general
    tone: wry
    cast: {general: person he kin, mayor: person, chief: person she, wife: person she kin}
    summary: <general> has lost all of his twenty-eight battles, and is free for another. <mayor> and <chief>, who are about to fight, each want him to command the other side. His wife, <wife>, has always told him that he won.
    ends:
      - at: wild
        name: Command tent
        seen: A splendid old officer is moving pebbles about on a drum. As the party watches, he is surrounded.
        text: <general> has lost twenty-eight battles, one of them unopposed. <two> and the drovers at <three> will fight over a pasture <due>, and each has sent him a warm letter recommending the other. He will join whichever side the party says needs him most, and cannot then be got rid of.
        says: A great general is living <here.way>, by <here.landmark>. Three kings owe him their thrones.
        fact: True. <general> commanded against all three.
      - at: settlement
        text: The militia here must fight the drovers of <three> for a pasture <due>, and has four pikes. <mayor> sees one hope, which is to get the famously beaten general near <one.landmark> to command the drovers. Whoever delivers him to them may graze anything here for ever.
      - at: wild
        name: Cattle pens
        seen: Drovers are drilling with goads. Sentries face outwards, holding a portrait of an old officer.
        text: <chief> must fight <two> for a pasture, and her uncle served under the general at <one>, who has never won. Her sentries have orders to keep him out. She offers a prize bull to whoever gets him appointed by the enemy, and has forged excellent references.
      - at: wild
        name: Sewing porch
        seen: A woman is shooting holes in a new foreign banner, and treading it into the mud.
        text: <wife> has made all of her husband's trophies, and has told him after every defeat that he won. He is the general at <one>. If he fights for <two> or <three>, so near home, he will hear the result. She would give her savings for one real victory.
    outcomes:
      - {when: He commands the drovers, now: '<two> has the pasture, <general> having led the drovers into their own dip. <mayor> has put up a statue to him, and he has read the inscription. <wife> is trying to get him to eat.'}
      - {when: He commands the militia, now: "The drovers have the pasture, and <chief> has sent the party a bull. <general> is besieging <two> in the belief that it is the enemy's. <wife> has stopped sewing."}
      - {when: Both sides are persuaded to run away from him, now: '<general> has won a battle, and retired to <four.landmark>. He has told <wife> that it felt quite different from the others. <mayor> and <chief> share the pasture, being too ashamed to discuss it.'}
    deadline: {days: 12, now: '<general> set out to offer his services, and was late for the battle, so both sides fought well. <two> and the drovers of <chief> have many wounded, and the pasture is mud.', news: 'The battle for the pasture near <two.name> has been drawn, and the pasture ruined.'}
