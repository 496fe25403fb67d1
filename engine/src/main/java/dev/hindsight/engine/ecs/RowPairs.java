package dev.hindsight.engine.ecs;

/** Walks two frames side by side, and stops at each entity that is in either. It is reused, so a walk allocates nothing. */
public final class RowPairs {
    public int entity;

    /** {@link Frame#NO_ROW} if the entity is new. */
    public int oldRow;

    /** {@link Frame#NO_ROW} if the entity is gone. */
    public int newRow;

    private int nextOldRow;
    private int nextNewRow;
    private int end;

    /** The walk covers the ids from {@code from} to {@code end - 1}. */
    public void begin(Frame before, Frame now, int from, int end) {
        nextOldRow = before.firstRowFrom(from);
        nextNewRow = now.firstRowFrom(from);
        this.end = end;
    }

    /** Returns false after the last. */
    public boolean next(Frame before, Frame now) {
        int oldId = nextOldRow < before.rows() ? before.entity(nextOldRow) : end;
        int newId = nextNewRow < now.rows() ? now.entity(nextNewRow) : end;
        entity = Math.min(oldId, newId);
        oldRow = oldId == entity ? nextOldRow++ : Frame.NO_ROW;
        newRow = newId == entity ? nextNewRow++ : Frame.NO_ROW;
        return entity < end;
    }
}
