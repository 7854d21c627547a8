//! Lists each saved resource once.

/// Declares a struct for saving. Each field under `resources` is a copy of the resource of its type,
/// and starts at its default.
macro_rules! saved_struct {
    (
        $(#[$meta:meta])*
        pub struct $name:ident {
            $($(#[$field_meta:meta])* $field_vis:vis $field:ident: $field_type:ty,)*
        }
        resources {
            $($(#[$resource_meta:meta])* $resource_vis:vis $resource:ident: $resource_type:ty,)*
        }
    ) => {
        $(#[$meta])*
        pub struct $name {
            $($(#[$field_meta])* $field_vis $field: $field_type,)*
            $($(#[$resource_meta])* $resource_vis $resource: $resource_type,)*
        }

        impl $name {
            fn with_default_resources($($field: $field_type),*) -> Self {
                Self { $($field,)* $($resource: Default::default(),)* }
            }

            fn copy_resources_from(&mut self, world: &World) {
                $(self.$resource = world.resource::<$resource_type>().clone();)*
            }

            pub(super) fn move_resources_to(&mut self, world: &mut World) {
                $(world.insert_resource(std::mem::take(&mut self.$resource));)*
            }
        }
    };
}

pub(super) use saved_struct;
