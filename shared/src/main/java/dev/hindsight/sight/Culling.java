package dev.hindsight.sight;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.interest.Interest;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.level.Level;
import dev.hindsight.replay.Kill;

/** What the viewers of one world share, and where each gets its {@link Interest}. One thread uses it. */
public final class Culling {
    /**
     * Lines of sight are tested this often, and at once for whatever has just appeared or jumped. The margins grow by as much,
     * since an answer must last until the next.
     */
    final int everyTicks;

    final Occluders occluders;
    final Occlusion occlusion;
    final Confinement confinement;
    final Outlines outlines;
    private final MovementSounds liveSounds = new MovementSounds();

    public static Culling live(Level level, Occluders occluders) {
        return new Culling(level, occluders, 4);
    }

    /** What a kill cam shows is seconds old, so it is tested less often, with wider margins. */
    public static Culling ofThePast(Level level, Occluders occluders) {
        return new Culling(level, occluders, 12);
    }

    private Culling(Level level, Occluders occluders, int everyTicks) {
        this.everyTicks = everyTicks;
        this.occluders = occluders;
        occlusion = new Occlusion(occluders);
        confinement = new Confinement(occluders);
        outlines = new Outlines(level, occluders, occlusion, confinement, everyTicks);
    }

    /** For the player in a seat. */
    public Interest forPlayer(int seat) {
        return new Viewer(this, seat, liveSounds, new Viewer.Camera() {
            @Override
            public void addPlaces(World world, int ticks, Reach reach) {
                Pose pose = world.find(Ids.avatar(seat), Pose.TYPE);
                if (pose != null && pose.tangible) {
                    reach.addHero(world, Ids.avatar(seat), ticks);
                } else if (pose != null) {
                    reach.addChaseCamera(pose, 0);
                }
            }

            @Override
            public boolean alwaysShows(World world, int entity) {
                return Teams.sideOf(world, Ids.avatar(Ids.seatOf(entity))) == Teams.sideOf(world, Ids.avatar(seat));
            }
        });
    }

    /** For a kill cam, which looks through the killer's eyes, or from behind their machine or the victim. */
    public Interest forKillCam(Kill kill) {
        int killer = kill.hasOtherKiller() ? Ids.avatar(kill.killer()) : Ids.NONE;
        int victim = Ids.avatar(kill.victim());
        return new Viewer(
                this, kill.hasOtherKiller() ? kill.killer() : kill.victim(), new MovementSounds(), new Viewer.Camera() {
                    @Override
                    public void addPlaces(World world, int ticks, Reach reach) {
                        Pose machine = kill.bySummon() ? world.find(killer + Spawned.SUMMON, Pose.TYPE) : null;
                        Pose body = world.find(victim, Pose.TYPE);
                        if (machine != null) {
                            reach.addChaseCamera(machine, ticks);
                        } else if (Poses.isTangible(world, killer)) {
                            reach.addHero(world, killer, ticks);
                        } else if (body != null) {
                            reach.addChaseCamera(body, ticks);
                        }
                    }

                    @Override
                    public boolean alwaysShows(World world, int entity) {
                        boolean behindMachine = kill.bySummon() && world.has(killer + Spawned.SUMMON, Pose.TYPE);
                        return entity == (behindMachine ? killer + Spawned.SUMMON : killer)
                                || Ids.seatOf(entity) == kill.victim();
                    }
                });
    }
}
