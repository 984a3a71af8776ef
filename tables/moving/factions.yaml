moves:
  - id: buy-the-grain
    tone: plain
    cast: {town: settlement}
    deed: <us> buy up the stores of <town>, to feed their own people and to have something that everyone needs.
    sign: Bread in <town.name> costs double. <us> have a guard on every loft.
    effects: {dear: <town>}
answers:
  - id: drive-out-garrison
    tone: plain
    needs: [take]
    deed: <us> arm the young people of <town> and open a gate by night. The garrison of <other> is driven out.
    sign: There was fighting in the streets of <town.name>, and <other> have left it, carrying their wounded.
    effects: {free: <town>}
lieutenants:
  - id: counts-the-stores
    tone: plain
    text: <them> counts the stores and the dead, and thinks that <leader.first> has been careless with both.
stances:
  - {id: old-ambush, tone: plain, kind: hostile, text: "<us> lost six people to <other> in one night, and know the names of those who were there."}
  - {id: watchers, tone: plain, kind: wary, text: "<us> keep a watcher near <other.seat>, and buy any word of what <other.leader> intends."}
  - {id: shared-roof, tone: plain, kind: friendly, text: "<other> nursed the sick of <us> through a bad season. Either will shelter the other's people."}
