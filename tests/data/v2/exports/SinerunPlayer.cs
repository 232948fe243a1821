// A player that moves as the sinerun preset "ice, changed" does, for Unity 2021.3 and later.
//
// Save this as SinerunPlayer.cs, and add it to an object that has a 2D collider. It makes the
// Rigidbody2D kinematic, and moves it against every collider that its layer can touch.
// One unit is a tile of 16 px, and in sinerun the body is 10 by 22 px.
//
// Each object has its own values, in the inspector. Unity keeps those when the file changes, so
// after exporting again, choose Reset in the component's menu.
// The model takes 60 ticks a second at any time step, and what it moves glides between them.
using System;
using System.Collections.Generic;
using UnityEngine;
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

[RequireComponent(typeof(Rigidbody2D))]
public class SinerunPlayer : MonoBehaviour
{
    enum Model { Linear, Sine, Tuned }
    enum Tilt { Accel, Speed }
    enum StickShape { None, Axial, ScaledAxial, Radial, ScaledRadial }

    const double TicksPerSecond = 60.0;
    const double PixelsPerUnit = 16.0;
    const double Rounding = 0.000001;
    const float Skin = 0.01f; // kept from a solid, since a cast that starts in contact has no normal
    const float FloorNormalY = 0.7f; // a slope of 45 degrees is still a floor

    [Header("Run")]
    [Tooltip("How speed builds: at a constant rate, along a sine, or along the article's tuned sine.")]
    [SerializeField] Model model = Model.Tuned;
    [Tooltip("Top running speed. In units a second.")]
    [SerializeField] double maxSpeed = 16.875;
    [Tooltip("Speed gained from a standstill. Higher starts sooner. In units a second squared.")]
    [SerializeField] double acceleration = 33.75;
    [Tooltip("Divides the tuned model's drive and braking, so has no unit. Higher feels heavier.")]
    [SerializeField] double reduction = 3.0;
    [Tooltip("Scales braking after letting go. Lower slides further.")]
    [SerializeField] double brake = 0.15;
    [Tooltip("Scales drive while input opposes motion. Higher turns round sooner.")]
    [SerializeField] double turn = 1.0;
    [Tooltip("What a part-tilted stick limits: acceleration, or the speed reached.")]
    [SerializeField] Tilt tilt = Tilt.Accel;
    [Tooltip("Lets braking cross zero, as printed in the article. The player may never stop.")]
    [SerializeField] bool overshoot = false;

    [Header("Jump")]
    [Tooltip("Height of a jump held to its peak. In units.")]
    [SerializeField] double jumpHeight = 4.5;
    [Tooltip("Higher makes the same jump quicker; its height holds. In units a second squared.")]
    [SerializeField] double jumpGravity = 78.75;
    [Tooltip("Scales gravity while falling. Higher comes down sooner.")]
    [SerializeField] double jumpFall = 1.0;
    [Tooltip("Top falling speed. In units a second.")]
    [SerializeField] double jumpMaxFall = 33.75;
    [Tooltip("Letting go while rising cuts the jump short, so a tap hops.")]
    [SerializeField] bool jumpVariable = true;
    [Tooltip("Scales gravity while rising with the button released. Higher hops lower.")]
    [SerializeField] double jumpCut = 3.0;
    [Tooltip("Further jumps before landing. 1 is a double jump.")]
    [SerializeField] int jumpAirJumps = 0;
    [Tooltip("How long after leaving a ledge a jump still works. In seconds.")]
    [SerializeField] double jumpCoyote = 0.05;
    [Tooltip("How long before landing a press still counts. In seconds.")]
    [SerializeField] double jumpBuffer = 0.1;
    [Tooltip("Scales drive and braking in the air. 0 commits to the jump.")]
    [SerializeField] double jumpAirControl = 1.0;

    [Header("Stick")]
    [Tooltip("The deadzone's shape.")]
    [SerializeField] StickShape stickShape = StickShape.ScaledAxial;
    [Tooltip("Tilt below this counts as zero. Full tilt is 1.")]
    [SerializeField] double stickDeadzone = 0.2;
    [Tooltip("Tilt this close to the rim counts as full.")]
    [SerializeField] double stickOuter = 0.05;
    [Tooltip("A blend with no unit, from linear to cubic, for finer control near the centre.")]
    [SerializeField] double stickCurve = 0.0;

    readonly Tuning tuning = new Tuning();
    readonly List<RaycastHit2D> hits = new List<RaycastHit2D>();
    Rigidbody2D body;
    Mover mover;
    Vector2 lastMove; // in the latest tick
    double ticksAhead; // how much of that tick the body has yet to glide through
    bool jumpWaiting; // a press that began between two ticks

    public event Action Jumped;
    public event Action Landed;

    public bool IsGrounded => !mover.Airborne;

    // In units a second. Set it to knock the player back.
    public Vector2 Velocity
    {
        get => ToUnits(mover.Xspeed * TicksPerSecond, mover.Yspeed * TicksPerSecond);
        set
        {
            mover.Xspeed = value.x * PixelsPerUnit / TicksPerSecond;
            mover.Yspeed = -value.y * PixelsPerUnit / TicksPerSecond;
        }
    }

    // Override these to use other controls. The stick is raw, since the tuning has a deadzone.
    #if ENABLE_INPUT_SYSTEM
    protected virtual Vector2 ReadStick()
    {
        var stick = Gamepad.current?.leftStick.ReadUnprocessedValue() ?? Vector2.zero;
        var keys = Keyboard.current;
        if (keys != null && keys.rightArrowKey.isPressed != keys.leftArrowKey.isPressed)
            stick.x = keys.rightArrowKey.isPressed ? 1 : -1;
        return stick;
    }

    protected virtual bool ReadJump() =>
        Keyboard.current?.spaceKey.isPressed == true || Gamepad.current?.buttonSouth.isPressed == true;
    #else
    // In the Input Manager, set the joystick axes' Dead to 0.
    protected virtual Vector2 ReadStick() =>
        new Vector2(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));

    protected virtual bool ReadJump() => Input.GetButton("Jump");
    #endif

    void Awake()
    {
        mover = new Mover(tuning);
        body = GetComponent<Rigidbody2D>();
        body.bodyType = RigidbodyType2D.Kinematic;
        body.interpolation = RigidbodyInterpolation2D.Interpolate;
        body.useFullKinematicContacts = true;
    }

    void Update()
    {
        jumpWaiting |= ReadJump() && !mover.JumpHeld;
    }

    void FixedUpdate()
    {
        Retune();
        Physics2D.SyncTransforms(); // another script may have moved the object
        var shown = body.position;
        body.position += lastMove * (float)ticksAhead;
        ticksAhead -= Time.fixedDeltaTime * TicksPerSecond;
        while (ticksAhead < -Rounding)
        {
            Tick();
            ticksAhead += 1.0;
        }
        var next = body.position - lastMove * (float)ticksAhead;
        body.position = shown;
        body.MovePosition(next);
    }

    void Tick()
    {
        var start = body.position;
        var stick = ReadStick();
        var wasAirborne = mover.Airborne;
        var jumps = mover.Step(ShapeAxis(stick.x, 0.0, tuning), jumpWaiting || ReadJump());
        jumpWaiting = false;

        var across = ToUnits(mover.Xspeed, 0.0);
        if (mover.Lift > 0.0)
            MountLedge(across);
        var normal = Move(ref across);
        if (normal.y >= FloorNormalY)
        {
            var uphill = new Vector2(across.x, -across.x * normal.x / normal.y);
            normal = Move(ref uphill);
        }
        if (normal != Vector2.zero && normal.y < FloorNormalY)
            mover.HitWall();

        var upright = ToUnits(0.0, mover.Yspeed);
        normal = Move(ref upright);
        if (normal.y > 0)
            mover.Land();
        else if (normal.y < 0)
            mover.HitCeiling();
        lastMove = body.position - start;

        if (jumps)
            Jumped?.Invoke();
        else if (wasAirborne && !mover.Airborne)
            Landed?.Invoke();
    }

    // At the peak of a jump, steps up onto a ledge that is in the way by a hair.
    void MountLedge(Vector2 across)
    {
        var start = body.position;
        var rise = ToUnits(0.0, -mover.Lift) + Vector2.up * Skin;
        var over = across + across.normalized * (2 * Skin); // or it would still be short of the edge
        var drop = (rise + Vector2.up * Skin) * -1;
        Move(ref rise);
        var isOnLedge = Move(ref over) == Vector2.zero && FirstHit(drop);
        body.position = isOnLedge ? body.position - across : start;
    }

    // Goes as far as the first solid, and leaves the rest in `move`. Returns its normal, or zero.
    Vector2 Move(ref Vector2 move)
    {
        var hit = FirstHit(move);
        var done = hit ? move.normalized * (hit.distance - Skin) : move;
        body.position += done;
        move -= done;
        return hit ? hit.normal : Vector2.zero;
    }

    RaycastHit2D FirstHit(Vector2 move)
    {
        var first = default(RaycastHit2D);
        if (move == Vector2.zero)
            return first;
        var filter = new ContactFilter2D { useTriggers = false };
        filter.SetLayerMask(Physics2D.GetLayerCollisionMask(gameObject.layer));
        body.Cast(move.normalized, filter, hits, move.magnitude + Skin);
        foreach (var hit in hits)
        {
            if (Blocks(hit, move) && (!first || hit.distance < first.distance))
                first = hit;
        }
        return first;
    }

    // A cast takes no notice of effectors, so a one-way platform is told apart here.
    static bool Blocks(RaycastHit2D hit, Vector2 move)
    {
        if (hit.collider.TryGetComponent(out PlatformEffector2D platform) && platform.useOneWay)
            return move.y < 0 && hit.distance > 0 && hit.normal.y >= FloorNormalY;
        return Vector2.Dot(hit.normal, move) < 0;
    }

    static Vector2 ToUnits(double x, double y) =>
        new Vector2((float)(x / PixelsPerUnit), (float)(-y / PixelsPerUnit));

    void Retune()
    {
        tuning.Model = model;
        tuning.MaxSpeed = maxSpeed * PixelsPerUnit / TicksPerSecond;
        tuning.Acceleration = acceleration * PixelsPerUnit / (TicksPerSecond * TicksPerSecond);
        tuning.Reduction = reduction;
        tuning.Brake = brake;
        tuning.Turn = turn;
        tuning.Tilt = tilt;
        tuning.Overshoot = overshoot;
        tuning.JumpHeight = jumpHeight * PixelsPerUnit;
        tuning.JumpGravity = jumpGravity * PixelsPerUnit / (TicksPerSecond * TicksPerSecond);
        tuning.JumpFall = jumpFall;
        tuning.JumpMaxFall = jumpMaxFall * PixelsPerUnit / TicksPerSecond;
        tuning.JumpVariable = jumpVariable;
        tuning.JumpCut = jumpCut;
        tuning.JumpAirJumps = jumpAirJumps;
        tuning.JumpCoyote = (int)Math.Round(jumpCoyote * TicksPerSecond);
        tuning.JumpBuffer = (int)Math.Round(jumpBuffer * TicksPerSecond);
        tuning.JumpAirControl = jumpAirControl;
        tuning.StickShape = stickShape;
        tuning.StickDeadzone = stickDeadzone;
        tuning.StickOuter = stickOuter;
        tuning.StickCurve = stickCurve;
    }

    static double Response(double push, Tuning tuning)
    {
        if (tuning.StickShape != StickShape.None && push < tuning.StickDeadzone)
            return 0.0;
        if (tuning.StickShape == StickShape.ScaledAxial || tuning.StickShape == StickShape.ScaledRadial)
        {
            push = (push - tuning.StickDeadzone) / (1.0 - tuning.StickDeadzone - tuning.StickOuter);
        }
        push = Math.Min(push, 1.0);
        return (1.0 - tuning.StickCurve) * push + tuning.StickCurve * push * push * push;
    }

    // One raw axis as input. A radial deadzone depends on the other axis too.
    static double ShapeAxis(double axis, double otherAxis, Tuning tuning)
    {
        if (axis == 0.0)
            return 0.0;
        var push = Math.Abs(axis);
        if (tuning.StickShape == StickShape.Radial || tuning.StickShape == StickShape.ScaledRadial)
        {
            push = Math.Sqrt(axis * axis + otherAxis * otherAxis);
        }
        return axis / push * Response(push, tuning);
    }

    // The inspector's values in pixels and ticks, which are the model's units.
    class Tuning
    {
        public Model Model;
        public double MaxSpeed;
        public double Acceleration;
        public double Reduction;
        public double Brake;
        public double Turn;
        public Tilt Tilt;
        public bool Overshoot;
        public double JumpHeight;
        public double JumpGravity;
        public double JumpFall;
        public double JumpMaxFall;
        public bool JumpVariable;
        public double JumpCut;
        public int JumpAirJumps;
        public int JumpCoyote;
        public int JumpBuffer;
        public double JumpAirControl;
        public StickShape StickShape;
        public double StickDeadzone;
        public double StickOuter;
        public double StickCurve;
    }

    // sinerun's player, which decides the speeds. Its y is downwards.
    class Mover
    {
        readonly Tuning tuning;
        public double Xspeed = 0.0;
        public double Yspeed = 0.0;
        public bool Airborne = false;
        public bool JumpHeld = false;
        public int CoyoteLeft = 0;
        public int BufferLeft = 0;
        public int AirJumpsUsed = 0;
        public double Lift = 0.0; // how far the feet may be raised onto a ledge in this tick

        public Mover(Tuning tuning)
        {
            this.tuning = tuning;
        }

        // A tick of driving or braking.
        double NextSpeed(double speed, double hinput)
        {
            var pace = Math.Abs(speed);
            double drive;
            double braking;
            if (tuning.Model == Model.Linear)
            {
                drive = tuning.Acceleration;
                braking = tuning.Acceleration * tuning.Brake;
            }
            else
            {
                var sine = Math.Sin(Math.PI / 2.0 * Math.Min(pace / tuning.MaxSpeed, 1.0));
                if (tuning.Model == Model.Sine)
                {
                    drive = tuning.Acceleration * (1.0 + sine);
                    braking = 2.0 * drive * tuning.Brake;
                }
                else
                {
                    drive = (sine + tuning.Acceleration) / (2.0 * tuning.Reduction);
                    braking = 1.5 * Math.Max(tuning.Acceleration, sine / tuning.Reduction) * tuning.Brake;
                }
            }
            if (Airborne)
            {
                drive *= tuning.JumpAirControl;
                braking *= tuning.JumpAirControl;
            }

            if (hinput == 0.0)
            {
                if (tuning.Overshoot)
                {
                    speed -= Math.Sign(speed) * braking; // may cross zero, as in the article
                }
                else
                {
                    speed = Math.Sign(speed) * Math.Max(Math.Abs(speed) - braking, 0.0);
                }
                if (tuning.Model != Model.Linear && Math.Abs(speed) < tuning.Acceleration / 2.0)
                    speed = 0.0;
            }
            else
            {
                if (hinput * speed < 0.0)
                    drive *= tuning.Turn;
                if (tuning.Tilt == Tilt.Accel)
                {
                    speed += hinput * drive;
                }
                else
                {
                    var cap = Math.Abs(hinput) * tuning.MaxSpeed;
                    var along = speed * Math.Sign(hinput);
                    speed = Math.Sign(hinput) * Math.Clamp(cap, along - braking, along + drive);
                }
            }
            return Math.Clamp(speed, -tuning.MaxSpeed, tuning.MaxSpeed);
        }

        void Jump()
        {
            // Half a tick of gravity puts every tick on a parabola as high as the jump.
            Yspeed = tuning.JumpGravity / 2.0 - Math.Sqrt(2.0 * tuning.JumpGravity * tuning.JumpHeight);
            if (tuning.JumpGravity > 2.0 * tuning.JumpHeight)
                Yspeed = -tuning.JumpHeight;
            if (CoyoteLeft == 0)
                AirJumpsUsed += 1;
            BufferLeft = 0;
            CoyoteLeft = 0;
        }

        void Fall(bool jumping)
        {
            var rising = Yspeed < 0.0;
            var weight = tuning.JumpFall;
            if (rising)
                weight = tuning.JumpVariable && !jumping ? tuning.JumpCut : 1.0;
            Yspeed = Math.Min(Yspeed + tuning.JumpGravity * weight, tuning.JumpMaxFall);
            if (rising && Yspeed >= 0.0)
            {
                // The true peak is between ticks. Making that up gets a jump onto a ledge as high.
                var peak = Math.Max(Math.Sqrt(2.0 * tuning.JumpHeight / tuning.JumpGravity), 1.0);
                var early = peak - Math.Floor(peak + 0.5);
                Lift = tuning.JumpGravity / 2.0 * early * early + 0.000001;
            }
            if (BufferLeft > 0)
                BufferLeft -= 1;
            if (CoyoteLeft > 0)
                CoyoteLeft -= 1;
        }

        // One tick, with hinput from -1 to 1 and whether jump is held. Returns whether a jump began.
        public bool Step(double hinput, bool jumping)
        {
            Xspeed = NextSpeed(Xspeed, hinput);
            if (jumping && !JumpHeld)
                BufferLeft = tuning.JumpBuffer + 1;
            if (!Airborne)
            {
                CoyoteLeft = tuning.JumpCoyote + 1;
                AirJumpsUsed = 0;
            }
            var mayJump = CoyoteLeft > 0 || AirJumpsUsed < tuning.JumpAirJumps;
            var jumps = mayJump && BufferLeft > 0;
            Lift = 0.0;
            if (jumps)
            {
                Jump();
            }
            else
            {
                Fall(jumping);
            }
            JumpHeld = jumping;
            Airborne = true; // until ground is found
            return jumps;
        }

        public void Land()
        {
            Yspeed = 0.0;
            Airborne = false;
        }

        public void HitWall()
        {
            Xspeed = 0.0;
        }

        public void HitCeiling()
        {
            Yspeed = 0.0;
        }
    }
}
// sinerun seal fe778b48: once edited, this file is never replaced.
